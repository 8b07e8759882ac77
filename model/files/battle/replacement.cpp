#include "model/files/battle/replacement.h"

#include "model/files/scenario/scenario_file.h"
#include "model/files/scenario/scenario_writer.h"
#include "model/files/scenario/systems.h"
#include "model/files/yaml/decoding.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>

namespace acies::files {
namespace {

/// By a glance, since a file with a slip in it is its author's work too.
bool isAuthored(const QString& path, const QByteArray& bytes) {
    static const QRegularExpression ownKey(QStringLiteral("^(armies|based.on|record|rules|action) *:"),
                                           QRegularExpression::CaseInsensitiveOption |
                                               QRegularExpression::MultilineOption);
    const QString suffix = QFileInfo(path).suffix().toLower();
    return !bytes.trimmed().isEmpty() &&
           (suffix == u"yaml" || suffix == u"yml" || QString::fromStdString(decoded(bytes)).contains(ownKey));
}

/// It has only what a Tiled map can bring, and is as we wrote it.
bool isBareMap(const ScenarioFile& file) {
    if (!file.scenario || writeScenario(*file.scenario) != file.bytes)
        return false;
    Scenario bare = blankScenario(file.scenario->system);
    bare.title = file.scenario->title;
    bare.map = file.scenario->map;
    return writeScenario(bare) == file.bytes;
}

} // namespace

bool wouldLoseWork(const QString& path, const QByteArray& bytes, const QString& source) {
    QFile file(path);
    if (!QFileInfo(path).isFile() || (!source.isEmpty() && QFileInfo(source) == QFileInfo(path)))
        return false;
    if (!file.open(QIODevice::ReadOnly))
        return true;
    // One byte more than a saved battle of that length shows that the file goes on.
    const QByteArray held = file.read(std::max<qint64>(bytes.size(), Limits{}.bytes()) + 1);
    if (bytes.startsWith(held) || !isAuthored(path, held))
        return false;
    const QString folder = QFileInfo(path).absolutePath();
    const ScenarioFile old = readScenario(held, folder);
    const std::optional<Scenario> next = isBareMap(old) ? readScenario(bytes, folder).scenario : std::nullopt;
    return !next || next->title != old.scenario->title;
}

} // namespace acies::files
