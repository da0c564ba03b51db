use glam::Vec2;

use crate::math::direction;

/// A rectangle. Its edges are outside it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Bounds {
    pub min: Vec2,
    pub max: Vec2,
}

impl Bounds {
    pub const ALL: Self = Self { min: Vec2::NEG_INFINITY, max: Vec2::INFINITY };

    pub fn around(centre: Vec2, size: Vec2) -> Self {
        Self { min: centre - size * 0.5, max: centre + size * 0.5 }
    }

    /// Whether something that reaches `reach` from `centre` lies wholly outside.
    pub fn excludes(&self, centre: Vec2, reach: Vec2) -> bool {
        (centre + reach).cmple(self.min).any() || (centre - reach).cmpge(self.max).any()
    }

    /// Nearly the opposite: here it is enough to reach an edge.
    pub fn touches(&self, centre: Vec2, reach: Vec2) -> bool {
        !((centre + reach).cmplt(self.min).any() || (centre - reach).cmpgt(self.max).any())
    }

    /// Everything past one edge, so far out that nothing of that reach touches, if `centre` is in such a place.
    pub fn beyond(&self, centre: Vec2, reach: Vec2) -> Option<Self> {
        let (min, max, all) = (self.min - reach - 0.01, self.max + reach + 0.01, Self::ALL);
        let before = [all.max.with_x(min.x), all.max.with_y(min.y)].map(|max| Self { max, ..all });
        let after = [all.min.with_x(max.x), all.min.with_y(max.y)].map(|min| Self { min, ..all });
        before.into_iter().chain(after).find(|side| !side.excludes(centre, Vec2::ZERO))
    }

    /// Bounds that a point leaves no later than something of that reach is excluded, whatever the rounding.
    pub fn watch(&self, reach: Vec2) -> Self {
        let margin = reach - 0.01;
        Self { min: self.min - margin, max: self.max + margin }
    }

    pub fn intersection(&self, other: Self) -> Self {
        Self { min: self.min.max(other.min), max: self.max.min(other.max) }
    }

    /// Where a line leaves it in the direction of `angle`, unless the line passes it by.
    pub fn exit_point(&self, from: Vec2, angle: f32) -> Option<Vec2> {
        let along = direction(angle);
        let (to_min, to_max) = ((self.min - from) / along, (self.max - from) / along);
        let (enters, leaves) = (to_min.min(to_max).max_element(), to_min.max(to_max).min_element());
        (enters <= leaves).then(|| from + along * leaves)
    }
}
