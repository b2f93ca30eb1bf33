# Builds each app with its real SDK, starts it, and fails unless it stays up.
name: Apps

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: apps-${{ github.ref }}
  cancel-in-progress: true

jobs:
  android:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "25"
      - run: rustup update stable --no-self-update
      - name: Build
        # The runner's default NDK is too old for 16 KB pages.
        run: ANDROID_NDK_HOME="$ANDROID_NDK_LATEST_HOME" cargo xtask android
      - name: Make room for the emulator, and let it use KVM
        run: |
          rm -rf target
          sudo chmod 666 /dev/kvm
      - name: Launch
        uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 36
          target: google_apis
          arch: x86_64
          profile: pixel_6
          # Each line runs in a shell of its own.
          script: |
            adb install android/app/build/outputs/apk/release/app-release.apk
            adb shell am start -W -n app.millstone/app.millstone.android.MainActivity
            sleep 20
            adb exec-out screencap -p > screen.png
            adb logcat -d -b crash
            adb shell pidof app.millstone
      - uses: actions/upload-artifact@v5
        if: ${{ !cancelled() }}
        with:
          name: android
          path: |
            screen.png
            android/app/build/outputs/apk/release/app-release.apk

  ios:
    runs-on: macos-26
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - run: brew install xcodegen
      - run: rustup update stable --no-self-update
      - name: Build and launch
        run: cargo xtask ios --run
      - name: Check that it stays up
        run: |
          sleep 20
          xcrun simctl io booted screenshot screen.png
          # A running job's line starts with its process id.
          xcrun simctl spawn booted launchctl list | grep -E '^[0-9]+.*UIKitApplication:app\.millstone'
      - uses: actions/upload-artifact@v5
        if: ${{ !cancelled() }}
        with:
          name: ios
          path: screen.png
