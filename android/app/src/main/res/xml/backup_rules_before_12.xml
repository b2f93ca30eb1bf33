<?xml version="1.0" encoding="utf-8"?>
<full-backup-content>
    <include domain="file" path="saves" requireFlags="clientSideEncryption" />
</full-backup-content>
