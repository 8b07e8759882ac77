#include "app/editor/draft_check.h"

#include "model/files/scenario/scenario_writer.h"

#include <QTimer>

namespace acies::editor {
namespace {

/// `read` is the scenario as its text gives it, whose rules may stand in another order.
int ruleAt(int line, const files::ScenarioFile& read, const Scenario& scenario) {
    const files::Node* section = nullptr;
    for (const files::Node& entry : read.root.items)
        section = entry.keyPlace.line <= line ? &entry : section;
    if (!read.scenario || section == nullptr || section != read.root.find("rules"))
        return -1;
    const RuleSetting* found = nullptr;
    for (const RuleSetting& rule : read.scenario->rules)
        if (rule.place.line <= line && (found == nullptr || rule.place.line > found->place.line))
            found = &rule;
    const auto same = found != nullptr ? std::ranges::find(scenario.rules, *found) : scenario.rules.end();
    return same == scenario.rules.end() ? -1 : static_cast<int>(same - scenario.rules.begin());
}

DraftCheck::Result resultOf(const Version& version, const files::ScenarioFile& read) {
    DraftCheck::Result result{read.bytes, read.problems};
    std::ranges::copy(files::lossesInWriting(version.scenario, read), std::back_inserter(result.problems));
    for (const Problem& problem : result.problems)
        result.rules.push_back(ruleAt(problem.place.line, read, version.scenario));
    return result;
}

DraftCheck::Result checked(const Version& version) {
    const QByteArray bytes = version.unreadable
                                 ? *version.unreadable
                                 : files::writeScenario(version.scenario, version.original, version.folder);
    return resultOf(version, files::readScenario(bytes, version.folder));
}

} // namespace

void DraftCheck::start(const Version* version) {
    // The pause lets the frame be drawn first, and a run of quick edits be checked once.
    constexpr int pause = 80;
    m_version = version;
    QTimer::singleShot(pause, this, [this, serial = ++m_asked] {
        if (serial == m_asked && serial != m_answered)
            runInBackground();
    });
}

void DraftCheck::runInBackground() {
    if (m_version == nullptr)
        return take(m_asked, {});
    m_pool.setMaxThreadCount(1);
    m_pool.clear();
    m_pool.start([this, serial = m_asked, version = *m_version] {
        QMetaObject::invokeMethod(
            this, [this, serial, result = checked(version)] { take(serial, result); }, Qt::QueuedConnection);
    });
}

void DraftCheck::takeFrom(const files::ScenarioFile& file) {
    take(m_asked, resultOf(*m_version, file));
}

const DraftCheck::Result& DraftCheck::result() {
    if (m_answered != m_asked)
        take(m_asked, m_version != nullptr ? checked(*m_version) : Result());
    return m_result;
}

void DraftCheck::take(int serial, Result result) {
    if (serial != m_asked || std::exchange(m_answered, serial) == serial)
        return;
    m_result = std::move(result);
    QTimer::singleShot(0, this, [this, serial] {
        if (serial == m_asked)
            emit finished();
    });
}

} // namespace acies::editor
