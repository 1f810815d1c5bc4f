//! What the standard library's lists lack.

/// Copies the items that pass to the front and returns them. Branchless, as the test is unpredictable.
#[inline]
pub(crate) fn keep_where<T: Copy>(items: &mut [T], passes: impl Fn(&T) -> bool) -> &[T] {
    let mut kept = 0;
    for place in 0..items.len() {
        let item = items[place];
        items[kept] = item;
        kept += usize::from(passes(&item));
    }
    &items[..kept]
}
