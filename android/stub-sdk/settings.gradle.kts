// A build of its own, because the main one cannot be configured until there is an SDK.
rootProject.name = "stub-sdk"
