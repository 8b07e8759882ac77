// Reads the command line and picks the command.
#include "app/cli/commands.h"

#include "app/home/own_charts.h"
#include "app/text/language.h"
#include "app/text/phrases.h"
#include "app/text/problem_text.h"
#include "model/files/battle/charts_file.h"
#include "model/files/battle/replacement.h"
#include "model/files/disk/open_file.h"
#include "model/files/disk/save_file.h"
#include "model/files/scenario/systems.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <cstdio>

namespace acies::cli {
namespace {

constexpr int anyNumber = std::numeric_limits<int>::max();

void writeLine(std::FILE* stream, const QByteArray& line) {
    std::fwrite(line.constData(), 1, line.size(), stream);
    std::fputc('\n', stream);
    std::fflush(stream);
}

/// The first argument that is not `--lang` or its value.
qsizetype commandIndex(const QStringList& arguments) {
    if (arguments.value(1) == u"--lang")
        return 3;
    return arguments.value(1).startsWith(u"--lang=") ? 2 : 1;
}

} // namespace

struct Commands::Command {
    QString name;
    QString usage;
    QString purpose;
    int (Commands::*run)();
    int fewestFiles = 1;
    int mostFiles = anyNumber;
    QList<QCommandLineOption> options;
};

std::vector<Commands::Command> Commands::all() {
    const QCommandLineOption json("json", tr("Print one JSON object for each file, on one line."));
    const QCommandLineOption replace(
        "replace", tr("Write OUT even if it holds a scenario, ruling or battle that would be lost."));
    return {
        {"check", "FILE... [--json]", tr("Validates scenarios."), &Commands::check, 1, anyNumber, {json}},
        {"resolve",
         "FILE... [--json]",
         tr("Works out rulings, explains them, and compares them with what they expect."),
         &Commands::resolve,
         1,
         anyNumber,
         {json}},
        {"odds",
         "FILE [--json]",
         tr("Gives the exact odds of a ruling, whatever its rolls."),
         &Commands::odds,
         1,
         1,
         {json}},
        {"replay",
         "FILE [--json]",
         tr("Replays a saved battle and reports on it."),
         &Commands::replay,
         1,
         1,
         {json}},
        {"sheet",
         "FILE... -o OUT [--paper a4|letter] [--ink colour|black] [--parts PART,...] [--tables N,...]",
         tr("Writes the sheets for a battle or a club night as .pdf, or the map alone as .png or .svg."),
         &Commands::sheet,
         1,
         anyNumber,
         {{QStringList{"o", "output"}, tr("The file to write."), "OUT"},
          {"paper", tr("a4 (the default) or letter."), "SIZE", "a4"},
          {"ink", tr("colour (the default), or black for sparing black and white."), "INK", "colour"},
          {"parts", tr("all, or some of: setup, pick-list, aids, large-map, contents, score-slips."),
           "PART,..."},
          {"tables", tr("How many tables play each battle."), "N,..."},
          {"title", tr("The name of the club night."), "TEXT"},
          {"date", tr("Its date, as it is to be printed."), "TEXT"},
          {"one-sided", tr("Leave out the blank pages that give each table its own leaves.")},
          {"box", tr("Figures to use over the kept inventory, such as boxes=3,hill=18."), "KEY=N,..."},
          {"width", tr("The width of a .png or .svg, in pixels."), "PIXELS"},
          replace}},
        {"simulate",
         "FILE --games N --seed S [--player KIND[,KIND]] [--against FILE] [--fair] [--worth] [--threads N] "
         "[--json]",
         tr("Plays whole games and counts the results."),
         &Commands::simulate,
         1,
         1,
         {{"games", tr("How many games to play."), "N"},
          {"seed", tr("The same seed gives the same games."), "S"},
          {"player",
           tr("Who plays both armies, or each in turn: random, greedy, tactical (the default) or planner."),
           "KIND[,KIND]", "tactical"},
          {"against", tr("An earlier version of the battle, to compare with."), "FILE"},
          {"fair", tr("Looks for small changes that make the battle fair.")},
          {"worth", tr("Measures what each special rule is worth.")},
          {"game", tr("One of the games, counted from 1, to save as a battle."), "N"},
          {QStringList{"o", "output"}, tr("The file to save that game in."), "OUT"},
          {"threads", tr("How many games to play at once; by default, one on each core."), "N"},
          json,
          replace}},
        {"convert",
         "IN OUT [--into FILE] [--system ancients|gboh]",
         tr("Converts between a scenario (.yaml), a Tiled map (.tmx) and a roster (.csv, .tsv), or from a "
            "force list (.txt)."),
         &Commands::convert,
         2,
         2,
         {{"into", tr("A scenario to take everything else from."), "FILE"},
          {"system", tr("The game that a Tiled map is for; by default, ancients."), "SYSTEM"},
          replace}},
        {"serve",
         "FILE... [--listen ADDRESS:PORT] [--play free|strict|dealt] [--new] [--json]",
         tr("Serves scenarios, saved battles or an event to phones, until it is stopped."),
         &Commands::serve,
         1,
         anyNumber,
         {{"listen",
           tr("Where to listen; by default on 127.0.0.1, which only this computer can reach, and a free port."),
           "ADDRESS:PORT", "127.0.0.1:0"},
          {"play",
           tr("How a scenario is played: on a free table (the default), strictly, or strictly with Acies "
              "dealing the cards."),
           "HOW", "free"},
          {"new", tr("Begin each scenario afresh, though its last battle is unfinished.")},
          {"json", tr("Print the links as one line of JSON.")}}},
        {"schema",
         "[-o OUT]",
         tr("Writes the JSON Schema of scenario files, for text editors."),
         &Commands::schema,
         0,
         0,
         {{QStringList{"o", "output"}, tr("The file to write."), "OUT"}, replace}}};
}

bool Commands::wanted(const QStringList& arguments) {
    const QString first = arguments.value(commandIndex(arguments));
    const std::vector<Command> commands = all();
    // The window takes one file and --lang. What is wrong with anything else needs no display to say.
    const qsizetype others =
        arguments.size() - 1 - (arguments.contains(u"--lang") ? 2 : arguments.filter("--lang=").size());
    const bool namesNoFile = others == 1 && !QFileInfo::exists(files::located(first));
    return others > 1 || namesNoFile || std::ranges::count(commands, first, &Command::name) > 0;
}

bool Commands::draws(const QStringList& arguments) {
    const QString name = arguments.value(commandIndex(arguments));
    return name == u"sheet" || name == u"serve" ||
           (name == u"convert" && !arguments.filter(".tmx", Qt::CaseInsensitive).isEmpty());
}

QString Commands::overview() {
    QStringList lines{tr("Acies: a scenario editor and referee for ancients wargames."),
                      {},
                      "  acies [FILE]",
                      "      " + tr("Opens the window, with a scenario or a saved battle.")};
    for (const Command& command : all())
        lines << "  acies " + command.name + u' ' + command.usage << "      " + command.purpose;
    lines << QString() << tr("Each takes --lang CODE and --help. The id of a bundled battle serves as a FILE.");
    return lines.join(u'\n');
}

bool Commands::parse(const QStringList& arguments) {
    m_parser.addOptions({{"lang", tr("The language of messages and sheets."), "CODE"},
                         {QStringList{"h", "help"}, tr("Show this help.")}});
    const bool parsed = m_parser.parse(arguments);
    if (!text::useLanguage(m_parser.value("lang")))
        writeLine(stderr, text::filled(tr("acies: there is no translation into “%1”, so English is used."),
                                       {m_parser.value("lang")})
                              .toUtf8());
    if (!parsed)
        usageError(m_parser.errorText());
    m_files = m_parser.positionalArguments();
    return parsed;
}

std::optional<QString> Commands::fileForWindow(const QStringList& arguments) {
    Commands commands;
    return commands.parse(arguments) ? std::optional(commands.m_files.value(0)) : std::nullopt;
}

int Commands::run(const QStringList& arguments) {
    // The help is worded before the options are parsed.
    const qsizetype option = arguments.indexOf(QRegularExpression(QStringLiteral("--lang(=.*)?")));
    text::useLanguage(option < 0                       ? QString()
                      : arguments[option] == u"--lang" ? arguments.value(option + 1)
                                                       : arguments[option].section(u'=', 1));
    const QString name = arguments.value(commandIndex(arguments));
    const std::vector<Command> known = all();
    const auto command = std::ranges::find(known, name, &Command::name);
    if (name == u"--version" || name == u"--help" || name == u"-h") {
        print(name == u"--version" ? "Acies " + QCoreApplication::applicationVersion() : overview());
        return fine;
    }
    if (command == known.end() && !QFileInfo(name).suffix().isEmpty() && !QFileInfo::exists(name))
        return openPlayable(name) ? fine : faultyInput;
    if (command == known.end())
        return usageError(text::filled(tr("“%1” is not a command."), {name}));

    Commands commands;
    commands.m_parser.addOptions(command->options);
    QStringList own = arguments;
    own.removeAt(commandIndex(arguments));
    if (!commands.parse(own))
        return wrongUsage;
    const QString usage = "acies " + name + u' ' + command->usage;
    if (commands.m_parser.isSet("help")) {
        print(usage + u'\n' + command->purpose + u'\n' +
              commands.m_parser.helpText().section(u'\n', 1).trimmed());
        return fine;
    }
    if (commands.m_files.size() < command->fewestFiles || commands.m_files.size() > command->mostFiles)
        return usageError(text::filled(tr("the usage is: %1"), {usage}));
    return (commands.*command->run)();
}

int Commands::usageError(const QString& message) {
    writeLine(stderr, ("acies: " + message + u'\n' + tr("Try “acies --help”.")).toUtf8());
    return wrongUsage;
}

bool Commands::report(const QString& file, const Problems& problems) {
    for (const Problem& problem : problems)
        writeLine(stderr, text::report(file, problem).toUtf8());
    return !hasErrors(problems);
}

void Commands::print(const QString& line) {
    writeLine(stdout, line.toUtf8());
}

void Commands::print(const QJsonObject& object) {
    writeLine(stdout, QJsonDocument(object).toJson(QJsonDocument::Compact));
}

QJsonArray Commands::jsonOf(const Problems& problems) {
    QJsonArray list;
    for (const Problem& problem : problems)
        list.append(QJsonObject{{"severity", problem.severity == Severity::Error ? "error" : "warning"},
                                {"line", problem.place.line},
                                {"column", problem.place.column},
                                {"message", text::describe(problem)}});
    return list;
}

bool Commands::write(const QString& path, const QByteArray& bytes, const QString& source) const {
    if (!m_parser.isSet("replace") && files::wouldLoseWork(path, bytes, source)) {
        // That a later release wrote the file is worth knowing before replacing it anyway.
        Problems reasons = files::openScenario(path).problems;
        std::erase_if(reasons, [](const Problem& one) { return one.key != "file.newer"_say; });
        reasons.push_back({Severity::Error, {}, "file.holds-more"_say});
        return report(path, reasons);
    }
    const std::optional<Problem> problem = files::saveFile(path, bytes);
    return !problem || report(path, {*problem});
}

void Commands::noteUnusedCharts(const files::ScenarioFile& file) const {
    if (!file.isPlayable() || !files::isGboh(*file.scenario))
        return;
    Problems ignored;
    files::Reading reading(ignored);
    const auto own = home::ownCharts(ignored);
    if (own != files::bundledCharts() && own != files::readCharts(reading, file.root.find("charts")))
        report(home::chartsPath(), {{Severity::Warning, {}, "charts.left-out"_say}});
}

std::optional<files::ScenarioFile> Commands::openPlayable(const QString& file) {
    files::ScenarioFile opened = files::openScenario(file);
    return report(file, opened.problems) ? std::optional(std::move(opened)) : std::nullopt;
}

} // namespace acies::cli
