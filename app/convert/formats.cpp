#include "app/convert/formats.h"

#include "app/paint/tiles.h"
#include "app/text/special_rule_text.h"
#include "model/files/exchange/roster.h"
#include "model/files/exchange/schema.h"
#include "model/files/exchange/tmx.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace acies::convert {

Format formatOf(const QString& path) {
    constexpr std::array suffixes{"yaml", "tmx", "csv", "tsv", "txt", "tmj"};
    const QString suffix = QFileInfo(path).suffix().toLower();
    // Notepad adds .txt to the name that it is given.
    return suffix == u"yml" || path.endsWith(u".yaml.txt", Qt::CaseInsensitive)
               ? Format::Yaml
               : named<Format>(suffixes, suffix.toStdString()).value_or(Format::Unknown);
}

bool isTiledMap(const QString& path) {
    return formatOf(path) == Format::Tmx || formatOf(path) == Format::Tmj;
}

files::Exported exported(const Scenario& scenario, Format format) {
    return format == Format::Tmx ? files::writeTmx(scenario, paint::tilePicture)
                                 : files::writeRoster(scenario, format == Format::Tsv ? '\t' : ',');
}

QByteArray describedSchema() {
    return files::scenarioSchema([](std::string_view kind, std::string_view key) {
        return key.empty() ? text::kindSummary(kind) : text::parameterLabel(kind, key);
    });
}

files::Imported importedRoster(const QByteArray& bytes, const Scenario* into, int army, const QString& path) {
    files::Imported imported = files::readRoster(
        bytes, into, army, QFileInfo(path).completeBaseName().replace(u'_', u' ').simplified().toStdString());
    if (imported.scenario && imported.guessesRatings)
        markRatingsAsGuessed(*imported.scenario);
    return imported;
}

void markRatingsAsGuessed(Scenario& scenario) {
    if (scenario.reconstruction.empty())
        scenario.reconstruction =
            QCoreApplication::translate(
                "Import", "Ratings that are not listed under “known” are only typical of their type.")
                .toStdString();
}

} // namespace acies::convert
