#include "app/cli/terminal_progress.h"

#include <condition_variable>
#include <csignal>
#include <iostream>
#include <unistd.h>

namespace acies::cli {
namespace {

std::atomic_flag& interrupted() {
    static std::atomic_flag flag;
    return flag;
}

void noteInterrupt(int /*signal*/) {
    interrupted().test_and_set();
}

void watch(const std::stop_token& done, analysis::Progress& progress) {
    constexpr int width = 30;
    const bool isShown = isatty(STDERR_FILENO) != 0;
    std::mutex mutex;
    std::condition_variable_any pause;
    std::unique_lock lock(mutex);
    while (!pause.wait_for(lock, done, std::chrono::milliseconds(100),
                           [&done] { return done.stop_requested(); })) {
        if (interrupted().test())
            progress.stop.request_stop();
        const auto filled = static_cast<int>(width * progress.share());
        if (isShown)
            std::cerr << "\r[" << std::string(filled, '#') << std::string(width - filled, ' ') << "] "
                      << progress.played << std::flush;
    }
    if (isShown)
        std::cerr << "\r\x1b[K" << std::flush;
}

} // namespace

TerminalProgress::TerminalProgress(analysis::Progress& progress)
    : m_formerHandler((interrupted().clear(), std::signal(SIGINT, noteInterrupt))),
      m_watcher(watch, std::ref(progress)) {}

TerminalProgress::~TerminalProgress() {
    std::ignore = std::signal(SIGINT, m_formerHandler);
}

} // namespace acies::cli
