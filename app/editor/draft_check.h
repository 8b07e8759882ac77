#pragma once

#include "model/files/scenario/scenario_file.h"

#include <QObject>
#include <QThreadPool>

namespace acies::editor {

/// One state of a scenario that is being edited.
struct Version {
    Scenario scenario;
    /// Pieces and rules remember their places in this text, so every save is a revision of it.
    QByteArray original;
    /// Where that text's `based-on` is looked for.
    QString folder;
    /// That text holds something which Acies does not understand, and which a revision could lose.
    bool holdsUnread = false;
    /// What the author has typed since, if that is no scenario.
    std::optional<QByteArray> unreadable;
};

/// Revises a version's text and looks for problems in it. That takes longer than a frame on a large map, so it
/// is done on another thread, unless someone asks for the result sooner.
class DraftCheck : public QObject {
    Q_OBJECT

public:
    struct Result {
        QByteArray bytes;
        Problems problems;
        /// For each problem, the index of the special rule that it lies in, or -1.
        std::vector<int> rules;
    };

    using QObject::QObject;

    /// The version must stay as it is until the next call. Null for no scenario.
    void start(const Version* version);
    /// Spares the work for a version that has just been read from that file.
    void takeFrom(const files::ScenarioFile& file);
    const Result& result();
    /// Never waits, and so may be an earlier version's.
    const Result& last() const { return m_result; }

signals:
    /// Always from the event loop, and only while the result is that of the present version.
    void finished();

private:
    void runInBackground();
    void take(int serial, Result result);

    const Version* m_version = nullptr;
    Result m_result;
    int m_asked = 0;
    int m_answered = 0;
    QThreadPool m_pool;
};

} // namespace acies::editor
