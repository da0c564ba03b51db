//! Storage that is kept for the next owner when it is dropped, so that a steady frame allocates nothing.

use std::{
    cell::RefCell,
    ops::{Deref, DerefMut},
    rc::Rc,
    thread::LocalKey,
};

/// Of each type. A steady run gives back about as many in a frame as it takes.
const MOST_SPARES: usize = 512;

pub(crate) trait Recyclable: Sized + 'static {
    const SPARES: &'static LocalKey<RefCell<Vec<Self::Storage>>>;
    type Storage;

    fn spare() -> Option<Self::Storage> {
        Self::SPARES.with_borrow_mut(Vec::pop)
    }

    #[inline(never)]
    fn keep(storage: Self::Storage) {
        Self::SPARES.with_borrow_mut(|spares| spares.extend((spares.len() < MOST_SPARES).then_some(storage)));
    }
}

/// `recyclable!(T: Vec<T>)` for a [`List`] of a type, or `recyclable!(T: Rc<T>)` for a [`Shared`] one.
macro_rules! recyclable {
    ($item:ty: $storage:ty) => {
        const _: () = {
            thread_local!(static SPARES: std::cell::RefCell<Vec<$storage>> = const { std::cell::RefCell::new(Vec::new()) });
            impl $crate::recycled::Recyclable for $item {
                const SPARES: &'static std::thread::LocalKey<std::cell::RefCell<Vec<$storage>>> = &SPARES;
                type Storage = $storage;
            }
        };
    };
}
pub(crate) use recyclable;

#[derive(Clone, Debug)]
pub(crate) struct List<T: Recyclable<Storage = Vec<T>>>(Vec<T>);

impl<T: Recyclable<Storage = Vec<T>>> List<T> {
    /// Empty, as the default is, but with the room that another has left.
    pub fn recycled() -> Self {
        Self(T::spare().unwrap_or_default())
    }
}

impl<T: Recyclable<Storage = Vec<T>>> Default for List<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Recyclable<Storage = Vec<T>>> Deref for List<T> {
    type Target = Vec<T>;

    #[inline(always)]
    fn deref(&self) -> &Vec<T> {
        &self.0
    }
}

impl<T: Recyclable<Storage = Vec<T>>> DerefMut for List<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut Vec<T> {
        &mut self.0
    }
}

impl<T: Recyclable<Storage = Vec<T>>> Drop for List<T> {
    #[inline]
    fn drop(&mut self) {
        if self.0.capacity() > 0 {
            self.0.clear();
            T::keep(std::mem::take(&mut self.0));
        }
    }
}

/// Shared by its clones until one of them changes it. It is nothing until then.
#[derive(Clone, Debug, Default)]
pub(crate) struct Shared<T: Recyclable<Storage = Rc<T>>>(Option<Rc<T>>);

impl<T: Recyclable<Storage = Rc<T>> + Clone + Default> Shared<T> {
    #[inline(always)]
    pub fn get(&self) -> Option<&T> {
        self.0.as_deref()
    }

    #[inline]
    pub fn make_mut(&mut self) -> &mut T {
        if self.0.as_ref().is_none_or(|shared| Rc::strong_count(shared) > 1) {
            self.part_from_others();
        }
        self.0.as_mut().and_then(Rc::get_mut).expect("it is no longer shared")
    }

    #[inline(never)]
    fn part_from_others(&mut self) {
        let mut own = T::spare().unwrap_or_default();
        Rc::make_mut(&mut own).clone_from(self.get().unwrap_or(&T::default()));
        self.0 = Some(own);
    }
}

impl<T: Recyclable<Storage = Rc<T>>> Drop for Shared<T> {
    #[inline]
    fn drop(&mut self) {
        if let Some(last) = self.0.take_if(|shared| Rc::strong_count(shared) == 1) {
            T::keep(last);
        }
    }
}

/// A list of a bullet's changes. Whatever lies outside it is the default entry, which ends it.
impl<T: Copy + Default> Shared<Vec<T>>
where
    Vec<T>: Recyclable<Storage = Rc<Vec<T>>>,
{
    #[inline]
    pub fn entries(&self) -> &[T] {
        self.get().map_or(&[], |list| list)
    }

    #[inline]
    pub fn entry(&self, index: usize) -> T {
        self.entries().get(index).copied().unwrap_or_default()
    }

    pub fn entry_mut(&mut self, index: usize) -> &mut T {
        let list = self.make_mut();
        list.resize(list.len().max(index + 1), T::default());
        &mut list[index]
    }
}
