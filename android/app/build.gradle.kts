plugins {
    alias(libs.plugins.android.application)
    alias(libs.plugins.compose)
    id("app.cash.licensee")
}

/** Where `cargo xtask` leaves what it builds. */
val target = rootDir.resolveSibling("target")

fun setting(name: String) = providers.gradleProperty("millstone.$name").get()

android {
    namespace = "app.millstone.android"
    compileSdk = 36
    ndkVersion = libs.versions.ndk.get()
    defaultConfig {
        applicationId = "app.millstone"
        minSdk = 26
        targetSdk = 36
        versionCode = setting("versionCode").toInt()
        versionName = setting("versionName")
        // JNA ships more ABIs than we do, and a phone that chose one of those would find no core.
        // Lint cannot see that the list has x86_64 whenever there is an NDK to build it.
        //noinspection ChromeOsAbiSupport
        ndk.abiFilters += setting("abis").split(",")
        resValue("string", "server", System.getenv("MILLSTONE_SERVER").orEmpty())
    }
    compileOptions {
        sourceCompatibility = JavaVersion.VERSION_17
        targetCompatibility = JavaVersion.VERSION_17
    }
    buildFeatures {
        compose = true
        resValues = true
    }
    sourceSets.named("main") {
        assets.directories += rootDir.resolveSibling("assets/sounds").path
        jniLibs.directories += target.resolve("jniLibs").path
    }
    buildTypes.named("release") {
        isMinifyEnabled = true
        isShrinkResources = true
        proguardFiles(getDefaultProguardFile("proguard-android-optimize.txt"), "r8.pro")
        signingConfig = uploadKey() ?: signingConfigs.getByName("debug")
    }
    // Stripping needs the NDK, and every library comes stripped.
    packaging.jniLibs.keepDebugSymbols += "**/*.so"
    // Compressed, which halves it in the download.
    packaging.dex.useLegacyPackaging = true
    // Otherwise the APK carries a list of its libraries that only Google can read.
    dependenciesInfo.includeInApk = false
    testOptions.unitTests.isIncludeAndroidResources = true
    lint {
        warningsAsErrors = true
        checkTestSources = true
        textReport = true
        // `lintDebug` sees the same code, and against the oldest Android.
        checkReleaseBuilds = false
        // These ask the network what is newest, so they would fail a build that has not changed.
        disable += listOf("AndroidGradlePluginVersion", "GradleDependency", "NewerVersionAvailable", "OldTargetApi")
    }
}

// A library that is linked without the NDK needs a later Android. The tests keep to the oldest.
androidComponents.beforeVariants(androidComponents.selector().withBuildType("release")) {
    it.minSdk = setting("minSdk").toInt()
}

licensee.allow("Apache-2.0")

fun uploadKey() = System.getenv("MILLSTONE_KEYSTORE")?.let { keystore ->
    android.signingConfigs.create("upload") {
        storeFile = rootDir.resolveSibling(keystore)
        storePassword = System.getenv("MILLSTONE_KEYSTORE_PASSWORD")
        keyAlias = System.getenv("MILLSTONE_KEY_ALIAS")
        keyPassword = storePassword
    }
}

// Android verifies an App Link with its host, so the app claims one only if the build names it.
System.getenv("MILLSTONE_LINK_HOST")?.let { host ->
    androidComponents.onVariants { variant ->
        variant.sources.manifests.addStaticManifestFile("src/links/AndroidManifest.xml")
        variant.manifestPlaceholders.put("linkHost", host)
    }
}

kotlin.compilerOptions.allWarningsAsErrors = true

dependencies {
    implementation(project(":ui"))
    implementation(platform(libs.compose.bom))
    implementation(libs.activity.compose)
    implementation(variantOf(libs.jna) { artifactType("aar") })
    testImplementation(libs.compose.test)
    testImplementation(libs.gson)
    testImplementation(libs.jna)
    testImplementation(libs.robolectric)
}

val requireCore by tasks.registering {
    description = "Stops a build that would package an app without the Rust library."
    val libraries = android.defaultConfig.ndk.abiFilters.map { target.resolve("jniLibs/$it/libmillstone_core.so") }
    doLast {
        check(libraries.all(File::isFile)) { "The Rust library is not built for phones. Run `cargo xtask android`." }
    }
}

tasks.named { it.matches(Regex("package(Debug|Release)(Bundle)?")) }.configureEach { dependsOn(requireCore) }

tasks.withType<Test>().configureEach {
    val library = target.resolve("debug").resolve(System.mapLibraryName("millstone_core"))
    val journeys = rootDir.resolveSibling("tests/journeys")
    val server = target.resolve("debug/millstone-server")
    val references = projectDir.resolve("src/test/references")
    inputs.files(library, journeys, server, references)
    systemProperty("millstone.server", server)
    systemProperty("jna.library.path", library.parent)
    systemProperty("millstone.checkout", rootDir.parent)
    systemProperty("millstone.journeys", journeys)
    systemProperty("millstone.references", references)
    systemProperty("millstone.references.accept", providers.gradleProperty("accept").isPresent)
    systemProperty("millstone.shots.folder", target.resolve("shots"))
    jvmArgs(
        "--enable-native-access=ALL-UNNAMED",
        "--add-opens=java.base/java.io=ALL-UNNAMED",
        "--add-exports=java.base/jdk.internal.access=ALL-UNNAMED",
    )
    maxHeapSize = "3g"
    testLogging {
        events("passed", "failed")
        exceptionFormat = org.gradle.api.tasks.testing.logging.TestExceptionFormat.FULL
    }
}

/** Runs the test [classes] in a JVM of their own, apart from the other unit tests. */
fun separately(task: String, classes: String, configure: Test.() -> Unit = {}) = afterEvaluate {
    val unitTests = tasks.named<Test>("testDebugUnitTest") { filter.excludeTestsMatching(classes) }
    tasks.register<Test>(task) {
        testClassesDirs = unitTests.get().testClassesDirs
        classpath = unitTests.get().classpath
        filter.includeTestsMatching(classes)
        configure()
    }
}

// Robolectric loads each Android version's classes afresh, but a process has one Rust library and one callback table.
separately("testOldestAndroid", "*.Oldest*")

separately("shots", "*.Shots") {
    systemProperty("millstone.shots.filter", providers.gradleProperty("only").getOrElse("."))
    outputs.upToDateWhen { false }
}
