/// What an entry in a bullet's transform list does, whatever number a game gives it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum TransformKind {
    /// Ends the list.
    #[default]
    End,
    Burst,
    SpawnEffect,
    Accelerate,
    Curve,
    StopAndTurn,
    Bounce,
    Immunity,
    StayOffField,
    Sprite,
    Cancel,
    Wrap,
    Fire,
    /// The same, with the first entry, colour, sprite and aim mode in the bytes of one number.
    FirePacked,
    Tag,
    Jump,
    MoveTo,
    Velocity,
    Drift,
    Blend,
    ReachSpeed,
    Scale,
    Save,
    CreateEnemy,
    Layer,
    Hide,
    FireLaser,
    FreezeNodes,
    HitSize,
    Home,
    /// Turns by a share of the way to the player on each frame.
    Pursue,
    /// Accelerates to a multiple of the present speed.
    MultiplySpeed,
    /// Frames without removal off the field. Unlike `StayOffField` it is only a count, and never runs.
    Grace,
    /// A curvy laser's nodes follow its head from now on.
    Trail,
    Wait,
    /// A sound, or the second half of an entry that takes two.
    Inert,
}

impl TransformKind {
    /// What to call it, and what each of the numbers that it uses means.
    pub fn description(self) -> (&'static str, &'static [(char, &'static str)]) {
        const FRAMES: (char, &str) = ('a', "frames");
        match self {
            Self::End => ("end", &[]),
            Self::Burst => ("burst of speed", &[]),
            Self::SpawnEffect => ("spawn effect", &[('a', "size")]),
            Self::Accelerate => ("accelerate", &[FRAMES, ('r', "acceleration"), ('s', "angle")]),
            Self::Curve => ("curve", &[FRAMES, ('r', "acceleration"), ('s', "turn")]),
            Self::StopAndTurn => {
                ("stop and turn", &[FRAMES, ('b', "times"), ('c', "mode"), ('r', "angle"), ('s', "speed")])
            }
            Self::Bounce => ("bounce", &[('a', "times"), ('b', "walls"), ('r', "speed")]),
            Self::Immunity => ("resist cancels", &[FRAMES]),
            Self::StayOffField => ("stay off the field", &[FRAMES, ('b', "until leaving")]),
            Self::Sprite => ("change sprite", &[('a', "sprite"), ('b', "color")]),
            Self::Cancel => ("cancel", &[]),
            Self::Wrap => ("wrap", &[('a', "times"), ('b', "edges")]),
            Self::Fire => (
                "fire bullets",
                &[
                    ('a', "aim mode"),
                    ('b', "first entry"),
                    ('c', "count"),
                    ('d', "layers"),
                    ('r', "angle 1"),
                    ('s', "angle 2"),
                    ('m', "speed 1"),
                    ('n', "speed 2"),
                ],
            ),
            Self::FirePacked => {
                ("fire bullets", &[('a', "packed"), ('b', "count"), ('r', "speed 1"), ('s', "speed 2")])
            }
            Self::Tag => ("tag", &[('a', "tag")]),
            Self::Jump => ("jump", &[('a', "entry"), ('b', "times")]),
            Self::MoveTo => ("move to", &[FRAMES, ('b', "easing"), ('r', "x"), ('s', "y")]),
            Self::Velocity => ("set velocity", &[('r', "angle"), ('s', "speed")]),
            Self::Drift => ("drift", &[FRAMES, ('r', "angle"), ('s', "speed")]),
            Self::Blend => ("blend", &[('a', "mode")]),
            Self::ReachSpeed => ("reach a speed", &[FRAMES, ('r', "speed"), ('s', "angle")]),
            Self::Scale => ("scale", &[FRAMES, ('b', "easing"), ('r', "from"), ('s', "to")]),
            Self::Save => ("save the course", &[]),
            Self::CreateEnemy => ("create an enemy", &[]),
            Self::Layer => ("draw layer", &[('a', "layer")]),
            Self::Hide => ("hide", &[FRAMES]),
            Self::FireLaser => {
                ("fire a laser", &[('a', "kind"), ('b', "sprite"), ('c', "color"), ('r', "angle"), ('s', "speed")])
            }
            Self::FreezeNodes => ("freeze nodes", &[('a', "on")]),
            Self::HitSize => ("hit size", &[('r', "size")]),
            Self::Home => ("home", &[FRAMES, ('r', "speed"), ('s', "offset"), ('m', "share")]),
            Self::Pursue => ("pursue", &[FRAMES, ('r', "share"), ('s', "offset")]),
            Self::MultiplySpeed => ("multiply the speed", &[FRAMES, ('r', "factor"), ('s', "angle")]),
            Self::Grace => ("stay off the field", &[FRAMES]),
            Self::Trail => ("trail the head", &[('a', "on")]),
            Self::Wait => ("wait", &[FRAMES]),
            Self::Inert => ("sound or data", &[('a', "a"), ('b', "b")]),
        }
    }
}
