//! The priority of every thread that neither draws nor takes touches.

use std::io;
use std::thread::{Builder, JoinHandle};

pub fn spawn(name: &str, work: impl FnOnce() + Send + 'static) -> io::Result<JoinHandle<()>> {
    Builder::new().name(name.into()).spawn(|| {
        run_behind_frames();
        work();
    })
}

/// Call first on such a thread. It would otherwise inherit the rank of the one that made it, and
/// Android's main thread outranks the one that draws. A thread that ranks lower already is left so.
#[cfg(any(target_os = "android", target_os = "linux"))]
#[expect(unsafe_code, reason = "the standard library has no thread priorities")]
pub fn run_behind_frames() {
    // SAFETY: these calls take only numbers. On Linux, 0 names the calling thread alone.
    unsafe {
        if libc::getpriority(libc::PRIO_PROCESS, 0) < 0 {
            libc::setpriority(libc::PRIO_PROCESS, 0, 0);
        }
    }
}

/// Call first on such a thread. Frames are drawn one class higher.
#[cfg(target_vendor = "apple")]
#[expect(unsafe_code, reason = "the standard library has no thread priorities")]
pub fn run_behind_frames() {
    // SAFETY: it takes only numbers, and changes the calling thread alone.
    unsafe {
        libc::pthread_set_qos_class_self_np(libc::qos_class_t::QOS_CLASS_USER_INITIATED, 0);
    }
}

#[cfg(not(any(target_os = "android", target_os = "linux", target_vendor = "apple")))]
pub fn run_behind_frames() {}
