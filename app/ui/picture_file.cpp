#include "app/ui/picture_file.h"

#include <QFileInfo>
#include <QImageReader>

namespace acies::ui {

QImage readPicture(const QString& path, int longest, Problems& problems) {
    // At four bytes a pixel, the largest still leaves the program under 200 MiB.
    constexpr int mostMegapixels = 25;
    constexpr int mostMebibytes = 64;
    const auto refuse = [&problems](Key key, Problem::Argument argument) {
        problems.push_back({Severity::Error, {}, key, {std::move(argument)}});
        return QImage();
    };
    if (QFileInfo(path).size() > qint64{mostMebibytes} * 1024 * 1024)
        return refuse("limit.size"_say, mostMebibytes);
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    const QSize size = reader.size();
    if (qint64{size.width()} * size.height() > qint64{mostMegapixels} * 1'000'000)
        return refuse("limit.pixels"_say, mostMegapixels);
    if (std::max(size.width(), size.height()) > longest)
        reader.setScaledSize(size.scaled(longest, longest, Qt::KeepAspectRatio).expandedTo({1, 1}));
    const QImage picture = reader.read();
    return picture.isNull() ? refuse("file.not-picture"_say, reader.errorString().toStdString())
                            : picture.convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

} // namespace acies::ui
