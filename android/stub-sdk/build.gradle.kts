repositories.mavenCentral()

val androidAll: Configuration by configurations.creating { isTransitive = false }

dependencies {
    androidAll("org.robolectric:android-all:16-robolectric-13921718")
}

tasks.register<Exec>("write") {
    description = "Writes a compile-only Android SDK to the folder that -Psdk names."
    val java = File(System.getProperty("java.home"), "bin/java")
    commandLine(java, "StubSdk.java", androidAll.singleFile, providers.gradleProperty("sdk").get())
}
