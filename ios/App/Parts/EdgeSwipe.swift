import SwiftUI
import UIKit

/// Keeps the back swipe to the screen's edge. Since iOS 26 it can start anywhere, as dragging a stone does.
struct EdgeSwipe: UIViewControllerRepresentable {
    func makeUIViewController(context: Context) -> Controller { Controller() }

    func updateUIViewController(_ controller: Controller, context: Context) {}

    final class Controller: UIViewController {
        override func viewDidAppear(_ animated: Bool) {
            super.viewDidAppear(animated)
            if #available(iOS 26, *) { navigationController?.interactiveContentPopGestureRecognizer?.isEnabled = false }
        }
    }
}
