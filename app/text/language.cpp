#include "app/text/language.h"

#include "app/text/phrases.h"
#include "model/files/scenario/scenario_texts.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace acies::text {
namespace {

/// Installed once. Installing a translator tells every window, which printing in another language must not.
class SwitchableTranslator : public QTranslator {
public:
    QString code;
    /// The one that was picked for the program, whatever is spoken for the moment.
    QString own;

    void use(const QString& wanted) {
        const auto [entry, isNew] = m_loaded.try_emplace(wanted);
        if (isNew) {
            // English is a translation too, since its plurals are. Qt's own, for its dialogs, may not be
            // installed.
            std::ignore = entry->second[0].load(":/i18n/acies_" + wanted);
            std::ignore =
                entry->second[1].load("qtbase_" + wanted, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
        }
        if (m_current.exchange(&entry->second) == nullptr)
            QCoreApplication::installTranslator(this);
        code = wanted;
    }

    bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* source, const char* disambiguation,
                      int count) const override {
        for (const QTranslator& translator : *m_current.load())
            if (QString found = translator.translate(context, source, disambiguation, count); !found.isEmpty())
                return found;
        return {};
    }

private:
    std::map<QString, std::array<QTranslator, 2>> m_loaded;
    /// Qt may translate on any thread.
    std::atomic<const std::array<QTranslator, 2>*> m_current = nullptr;
};

SwitchableTranslator& switchboard() {
    static SwitchableTranslator board;
    return board;
}

bool speak(const QString& code) {
    QStringList wanted = code.isEmpty() ? QLocale::system().uiLanguages() : QStringList{code};
    for (QString& one : wanted)
        one = one.toLower().replace(u'_', u'-').section(u'-', 0, 0);
    static const QStringList known = languages();
    const auto found = std::ranges::find_first_of(wanted, known);
    switchboard().use(found != wanted.end() ? *found : QStringLiteral("en"));
    // Numbers and dates follow the language, in the system's own variety of it if there is one.
    const QLocale locale(languageInUse());
    QLocale::setDefault(locale.language() == QLocale::system().language() ? QLocale::system() : locale);
    return found != wanted.end() || code.isEmpty();
}

} // namespace

QString languageInUse() {
    return switchboard().code;
}

InLanguage::InLanguage(const QString& code) {
    if (code.isEmpty() || code == languageInUse())
        return;
    m_before = languageInUse();
    speak(code);
}

InLanguage::~InLanguage() {
    if (!m_before.isEmpty())
        speak(m_before);
}

QStringList languages() {
    QStringList codes;
    for (const QFileInfo& file : QDir(QStringLiteral(":/i18n")).entryInfoList({QStringLiteral("acies_*.qm")}))
        codes.append(file.baseName().section(u'_', 1));
    return codes;
}

QString nameOfLanguage(const QString& code) {
    // Qt would name these two after one of their countries.
    return code == u"en"   ? QStringLiteral("English")
           : code == u"es" ? QStringLiteral("Español")
                           : capitalised(QLocale(code).nativeLanguageName());
}

bool useLanguage(const QString& code) {
    const bool isKnown = speak(code);
    switchboard().own = languageInUse();
    return isKnown;
}

QString ownLanguage() {
    return switchboard().own;
}

Scenario inLanguageInUse(const Scenario& scenario) {
    return files::translated(scenario, languageInUse().toStdString());
}

QString authorsText(const Scenario& scenario, std::string_view words) {
    const auto translation = scenario.translations.find(languageInUse().toStdString());
    if (translation == scenario.translations.end())
        return fromUtf8(words);
    const auto& [texts, names] = translation->second;
    if (const auto name = names.find(std::string(words)); name != names.end())
        return fromUtf8(name->second);
    return fromUtf8(words == scenario.title && texts.contains("title") ? texts.at("title") : words);
}

} // namespace acies::text
