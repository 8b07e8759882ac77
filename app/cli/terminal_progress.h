#pragma once

#include "model/analysis/lab/simulation.h"

#include <QtGlobal>

#include <thread>

namespace acies::cli {

/// While it lasts, Ctrl+C stops the runs and not the program, and a terminal shows how far they have come.
class TerminalProgress {
public:
    explicit TerminalProgress(analysis::Progress& progress);
    Q_DISABLE_COPY_MOVE(TerminalProgress)
    ~TerminalProgress();

private:
    void (*m_formerHandler)(int);
    std::jthread m_watcher;
};

} // namespace acies::cli
