#include "app/manual/manual_browser.h"

#include "app/text/phrases.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

namespace acies::manual {
namespace {

constexpr int pictureWidth = 800;

QString pageText(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

/// As code hosts make it, so that one link serves both.
QString anchorOf(const QString& heading) {
    static const QRegularExpression others(QStringLiteral(R"([^\w \-])"),
                                           QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(others).replace(u' ', u'-');
}

} // namespace

ManualBrowser::ManualBrowser(QWidget* parent) : QTextBrowser(parent) {
    setOpenLinks(false);
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        if (const QUrl target = source().resolved(link);
            target.scheme() == u"qrc" && QFileInfo(u':' + target.path()).isFile())
            setSource(target);
    });
    QFont face(QStringLiteral("Inter"));
    face.setPointSize(11);
    setFont(face);
    document()->setDocumentMargin(24);
}

void ManualBrowser::showPage(const QString& page) {
    setSource(QUrl(QStringLiteral("qrc:/docs/")).resolved(QUrl(page + ".md")));
}

void ManualBrowser::showSearch(const QString& words) {
    setSource(QUrl("qrc:/docs/search/" + QString::fromLatin1(words.toUtf8().toHex()) + ".md"));
}

QString ManualBrowser::pagesWith(const QString& words) const {
    QStringList found;
    for (QDirIterator pages(QStringLiteral(":/docs"), {"*.md"}, QDir::Files, QDirIterator::Subdirectories);
         pages.hasNext();)
        if (const QString page = pageText(pages.next()); text::mentions(page, words))
            found << QStringLiteral("- [%1](qrc%2)").arg(page.section(u'\n', 0, 0).mid(2), pages.filePath());
    found.sort();
    return "# " + (found.isEmpty() ? tr("No page has all of those words") : tr("Pages that have those words")) +
           "\n\n" + found.join(u'\n');
}

QVariant ManualBrowser::loadResource(int type, const QUrl& name) {
    const QString path = u':' + source().resolved(name).path();
    if (type == QTextDocument::ImageResource) {
        QImage picture(path);
        picture = picture.scaledToWidth(qRound(pictureWidth * devicePixelRatio()), Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatio());
        return picture;
    }
    if (path.startsWith(u":/docs/search/"))
        return pagesWith(QString::fromUtf8(QByteArray::fromHex(QFileInfo(path).baseName().toLatin1())));
    // A page may point to a battle's file as an example.
    return path.endsWith(u".md") ? pageText(path) : "````\n" + pageText(path) + "\n````";
}

void ManualBrowser::doSetSource(const QUrl& name, QTextDocument::ResourceType /*type*/) {
    QTextBrowser::doSetSource(name, QTextDocument::MarkdownResource);
    dress();
    scrollToAnchor(name.fragment());
}

void ManualBrowser::dress() {
    QTextCursor whole(document());
    whole.beginEditBlock();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat spacing = block.blockFormat();
        if (spacing.headingLevel() == 0)
            continue;
        spacing.setTopMargin(18);
        spacing.setBottomMargin(6);
        cursor.setBlockFormat(spacing);
        QTextCharFormat heading;
        heading.setFontFamilies({QStringLiteral("Vollkorn")});
        heading.setAnchor(true);
        heading.setAnchorNames({anchorOf(block.text())});
        cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(heading);
    }
    for (const QList<QTextFrame*> frames = document()->rootFrame()->childFrames();
         QTextFrame * frame : frames) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat ruled = table->format();
            ruled.setBorderCollapse(true);
            ruled.setBorderBrush(palette().mid());
            ruled.setBorder(1);
            ruled.setCellPadding(5);
            table->setFormat(ruled);
        }
    }
    whole.endEditBlock();
}

} // namespace acies::manual
