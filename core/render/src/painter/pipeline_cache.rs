//! Vulkan's pipeline cache, kept in a file between launches.

use crate::gpu::Gpu;
use std::fs;
use std::path::{Path, PathBuf};

pub(super) struct PipelineCache {
    pub cache: wgpu::PipelineCache,
    path: PathBuf,
    /// The file's checksum when it was read, to avoid rewriting it unchanged.
    checksum: Option<u32>,
}

impl PipelineCache {
    /// `None` on a driver that offers none.
    pub(super) fn open(gpu: &Gpu, folder: &Path) -> Option<Self> {
        let is_offered = gpu
            .device
            .features()
            .contains(wgpu::Features::PIPELINE_CACHE);
        let name =
            wgpu::util::pipeline_cache_key(&gpu.adapter.get_info()).filter(|_| is_offered)?;
        let path = folder.join(name);
        let file = fs::read(&path).unwrap_or_default();
        let whole = (file.split_last_chunk())
            .map(|(data, &checksum)| (data, u32::from_le_bytes(checksum)))
            .filter(|&(data, checksum)| crc32fast::hash(data) == checksum);
        let descriptor = wgpu::PipelineCacheDescriptor {
            label: None,
            data: whole.map(|it| it.0),
            fallback: true,
        };
        #[expect(unsafe_code, reason = "a driver trusts the data that it is given")]
        // SAFETY: the checksum shows that this is what `store` wrote, and wgpu checks whose it is.
        let cache = unsafe { gpu.device.create_pipeline_cache(&descriptor) };
        Some(Self {
            cache,
            path,
            checksum: whole.map(|it| it.1),
        })
    }

    /// A write that is cut short fails its checksum, and costs one slower launch.
    pub(super) fn store(&self) {
        let Some(mut data) = self.cache.get_data() else {
            return;
        };
        let checksum = crc32fast::hash(&data);
        data.extend(checksum.to_le_bytes());
        if self.checksum != Some(checksum)
            && let Err(cause) = fs::write(&self.path, data)
        {
            log::warn!("cannot write {}: {cause}", self.path.display());
        }
    }
}
