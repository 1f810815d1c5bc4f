<?xml version="1.0" encoding="utf-8"?>
<data-extraction-rules>
    <!-- One large world would pass the cloud's 25 MB, and then nothing at all is backed up. Export all covers worlds. -->
    <cloud-backup>
        <include domain="file" path="profile" />
    </cloud-backup>
    <!-- Not what is known of this device's graphics driver, nor the snapshots for rewinding, which may be 512 MB. -->
    <device-transfer>
        <include domain="file" path="profile" />
        <include domain="file" path="worlds" />
        <include domain="file" path="quests" />
    </device-transfer>
</data-extraction-rules>
