import Foundation
import GrowsCore

/// Lines from any thread.
final class RecordingLog: LogSink, @unchecked Sendable {
    private let lock = NSLock()
    private var written: [String] = []

    var lines: [String] { lock.withLock { written } }

    func add(_ line: String) {
        lock.withLock { written.append(line) }
    }

    func write(message: String, isProblem: Bool) {
        if isProblem { add(message) }
    }
}
