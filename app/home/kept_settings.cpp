#include "app/home/kept_settings.h"

namespace acies::home {

QVariantMap variantOf(const Settings& settings) {
    QVariantMap map;
    for (const auto& [key, value, place] : settings.entries()) {
        QVariant& entry = map[QString::fromStdString(key)];
        QVariantList records;
        for (const Settings& record : settings.records(key))
            records.append(variantOf(record));
        entry = std::holds_alternative<bool>(value)  ? QVariant(settings.flag(key))
                : std::holds_alternative<int>(value) ? QVariant(settings.number(key))
                : std::holds_alternative<std::string>(value)
                    ? QVariant(QString::fromStdString(settings.text(key)))
                : std::holds_alternative<Settings>(value) ? QVariant(variantOf(settings.record(key)))
                                                          : QVariant(records);
    }
    return map;
}

Settings settingsOf(const QVariantMap& map) {
    Settings settings;
    for (const auto& [name, entry] : map.asKeyValueRange()) {
        const std::string key = name.toStdString();
        std::vector<Settings> records;
        for (const QVariant& record :
             entry.typeId() == QMetaType::QVariantList ? entry.toList() : QVariantList())
            records.push_back(settingsOf(record.toMap()));
        switch (entry.typeId()) {
        case QMetaType::Bool: settings.set({key, entry.toBool()}); break;
        case QMetaType::Int: settings.set({key, entry.toInt()}); break;
        case QMetaType::QString: settings.set({key, entry.toString().toStdString()}); break;
        case QMetaType::QVariantMap: settings.set({key, settingsOf(entry.toMap())}); break;
        default:
            if (!records.empty())
                settings.set({key, records});
        }
    }
    return settings;
}

} // namespace acies::home
