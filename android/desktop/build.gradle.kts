import org.jetbrains.kotlin.gradle.dsl.JvmTarget

plugins {
    alias(libs.plugins.kotlin.jvm)
    alias(libs.plugins.compose)
    application
}

val os = System.getProperty("os.name").let {
    when {
        it.startsWith("Mac") -> "macos"
        it.startsWith("Windows") -> "windows"
        else -> "linux"
    }
}
val arch = if (System.getProperty("os.arch") == "aarch64") "arm64" else "x64"

java.targetCompatibility = JavaVersion.VERSION_17
java.sourceCompatibility = JavaVersion.VERSION_17

kotlin.compilerOptions {
    jvmTarget = JvmTarget.JVM_17
    allWarningsAsErrors = true
}

sourceSets.main { resources.srcDir(rootDir.resolveSibling("assets")) }

dependencies {
    implementation(project(":ui"))
    implementation("org.jetbrains.compose.desktop:desktop-jvm-$os-$arch:${libs.versions.compose.multiplatform.get()}")
    implementation(libs.clikt)
    implementation(libs.coroutines.swing)
    implementation(libs.jna)
}

application {
    applicationName = "millstone"
    mainClass = "app.millstone.desktop.MainKt"
    applicationDefaultJvmArgs = listOf("--enable-native-access=ALL-UNNAMED")
}

val target = rootDir.resolveSibling("target")

val appFiles by tasks.registering(Sync::class) {
    from(tasks.jar, configurations.runtimeClasspath)
    from(target.resolve("release").resolve(System.mapLibraryName("millstone_core")))
    into(layout.buildDirectory.dir("appFiles"))
}

tasks.register<Exec>("appImage") {
    description = "Packs the app, the release library and a Java runtime into target/dist/."
    dependsOn(appFiles)
    executable(File(System.getProperty("java.home"), "bin/jpackage"))
    args("--type", "app-image", "--name", "Millstone", "--dest", target.resolve("dist"))
    args("--input", appFiles.get().destinationDir, "--main-jar", tasks.jar.get().archiveFileName.get())
    args("--main-class", application.mainClass.get(), "--add-modules", "java.desktop,java.logging,jdk.unsupported")
    args("--java-options", "--enable-native-access=ALL-UNNAMED -Djna.library.path=\$APPDIR")
}
