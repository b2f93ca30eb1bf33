<?xml version="1.0" encoding="utf-8"?>
<!-- The saves hold the key to an online seat, so they go to the cloud only when encrypted. -->
<data-extraction-rules>
    <cloud-backup disableIfNoEncryptionCapabilities="true">
        <include domain="file" path="saves" />
    </cloud-backup>
    <device-transfer>
        <include domain="file" path="saves" />
    </device-transfer>
</data-extraction-rules>
