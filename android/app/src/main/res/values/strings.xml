<?xml version="1.0" encoding="utf-8"?>
<resources>
    <!-- Every other word comes from the core. -->
    <string name="app_name" translatable="false">Millstone</string>
</resources>
