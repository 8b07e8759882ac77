#include "app/convert/formats.h"

#include "app/paint/tiles.h"
#include "app/text/special_rule_text.h"
#include "model/files/exchange/roster.h"
#include "model/files/exchange/schema.h"
#include "model/files/exchange/tmx.h"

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

} // namespace acies::convert
