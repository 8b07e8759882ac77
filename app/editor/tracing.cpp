#include "app/editor/tracing.h"

#include "app/home/folders.h"
#include "app/ui/picture_file.h"
#include "model/files/disk/save_file.h"

#include <QCryptographicHash>

namespace acies::editor {
namespace {

constexpr int longestTraced = 3000;

QString hashOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex();
}

QString tracingPath(const QString& name) {
    return home::ownFolder("tracings").filePath(name);
}

/// By the hash of a scenario's path: the name of its picture, and the alignment.
QSettings tracingIndex() {
    return {tracingPath(QStringLiteral("index.ini")), QSettings::IniFormat};
}

} // namespace

Tracing::Tracing(QString scenario) : m_scenario(std::move(scenario)) {
    const QVariantList kept = tracingIndex().value(hashOf(m_scenario.toUtf8())).toList();
    if (kept.isEmpty())
        return;
    Problems ignored;
    m_picture = kept.front().toString();
    m_underlay = {ui::readPicture(tracingPath(m_picture), longestTraced, ignored),
                  kept.back().value<QTransform>()};
}

Problems Tracing::open(const QString& path, const QRectF& bounds) {
    Problems problems;
    const QImage picture = ui::readPicture(path, longestTraced, problems);
    QFile file(path);
    if (picture.isNull() || !file.open(QIODevice::ReadOnly))
        return problems;
    const QByteArray bytes = file.readAll();
    if (const auto problem = files::saveFile(tracingPath(hashOf(bytes)), bytes))
        return {*problem};
    const qreal factor = std::min(bounds.width() / picture.width(), bounds.height() / picture.height());
    m_picture = hashOf(bytes);
    m_underlay = {picture, QTransform::fromTranslate(bounds.x(), bounds.y()).scale(factor, factor)};
    keepFor(m_scenario);
    return {};
}

void Tracing::remove() {
    const QString picture = std::exchange(m_picture, {});
    m_underlay = {};
    keepFor(m_scenario);
    const QSettings index = tracingIndex();
    if (std::ranges::none_of(index.allKeys(),
                             [&](const QString& key) { return index.value(key).toList().value(0) == picture; }))
        QFile::remove(tracingPath(picture));
}

void Tracing::move(const QTransform& by) {
    m_underlay.toMap *= by;
    keepFor(m_scenario);
}

void Tracing::follow(const QString& scenario) {
    m_scenario = QFileInfo(scenario).absoluteFilePath();
    keepFor(m_scenario);
}

void Tracing::keepFor(const QString& scenario) const {
    const QString key = hashOf(scenario.toUtf8());
    if (QSettings index = tracingIndex(); !isEmpty() && !scenario.isEmpty())
        index.setValue(key, QVariantList{m_picture, m_underlay.toMap});
    else if (index.contains(key))
        index.remove(key);
}

} // namespace acies::editor
