#include "app/text/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLocale>
#include <QTranslator>

namespace acies::text {

namespace {

QTranslator& theTranslator() {
    static QTranslator translator;
    return translator;
}

} // namespace

QString languageInUse() {
    return QFileInfo(theTranslator().filePath()).baseName().section(u'_', 1);
}

InLanguage::InLanguage(const QString& code) {
    if (code.isEmpty() || code == languageInUse())
        return;
    m_before = languageInUse();
    useLanguage(code);
}

InLanguage::~InLanguage() {
    if (!m_before.isEmpty())
        useLanguage(m_before);
}

QStringList languages() {
    QStringList codes;
    for (const QFileInfo& file : QDir(QStringLiteral(":/i18n")).entryInfoList({QStringLiteral("acies_*.qm")}))
        codes.append(file.baseName().section(u'_', 1));
    return codes;
}

bool useLanguage(const QString& code) {
    QTranslator& translator = theTranslator();
    QCoreApplication::removeTranslator(&translator);
    const auto load = [&translator](const QLocale& locale) {
        return translator.load(locale, "acies", "_", ":/i18n");
    };
    const bool found = code.isEmpty() ? load(QLocale()) : QLocale(code) != QLocale::c() && load(QLocale(code));
    // English is a translation too, since its plurals are.
    if (found || load(QLocale(QLocale::English)))
        QCoreApplication::installTranslator(&translator);
    return found || code.isEmpty();
}

} // namespace acies::text
