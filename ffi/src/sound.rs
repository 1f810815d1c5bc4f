//! The clips that `PlatformRequest::Play` and `Ambience` name.

use grows_sound::Clip;

#[derive(uniffi::Record)]
struct SoundClip {
    id: u32,
    /// An ambience, which is long and has no seam.
    is_loop: bool,
}

#[uniffi::export]
fn sound_clips() -> Vec<SoundClip> {
    Vec::from_iter(Clip::all().map(|clip| SoundClip {
        id: clip.id(),
        is_loop: clip.is_loop(),
    }))
}

/// A WAV file of 16-bit mono samples. It is synthesised anew, so call this off the main thread.
#[uniffi::export]
fn sound_wav(clip: u32) -> Option<Vec<u8>> {
    Clip::from_id(clip).map(Clip::wav)
}
