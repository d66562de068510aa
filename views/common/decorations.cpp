#include "views/common/decorations.h"

#include "model/base/codec.h"
#include "model/rules/finding.h"
#include "views/common/theme.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

#include <array>
#include <cmath>

namespace lsb {

namespace {

class PaletteIconEngine : public QIconEngine
{
public:
    PaletteIconEngine(QString name, const QColor &ink) : m_name(std::move(name)), m_ink(ink) {}

    QIconEngine *clone() const override { return new PaletteIconEngine(m_name, m_ink); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const auto group = mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
        const auto role = mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::Text;
        const QColor ink = m_ink.isValid() ? m_ink : QGuiApplication::palette().color(group, role);
        const QString key = m_name + ink.name() + QString::number(size.width());
        QPixmap result;
        QFile file(":/icons/" + m_name + ".svg");
        if (QPixmapCache::find(key, &result) || size.isEmpty() || !file.open(QIODevice::ReadOnly))
            return result;
        result = QPixmap(size.boundedTo(size.transposed()));
        result.fill(Qt::transparent);
        QPainter painter(&result);
        QSvgRenderer(file.readAll().replace("currentColor", ink.name().toLatin1())).render(&painter);
        painter.end();
        QPixmapCache::insert(key, result);
        return result;
    }

private:
    QString m_name;
    QColor m_ink;
};

} // namespace

QIcon icon(const QString &name, const QColor &ink)
{
    return QIcon(new PaletteIconEngine(name, ink));
}

QIcon icon(Severity severity)
{
    return severity == Severity::None ? QIcon() : icon(toText(spelling(severity)));
}

QString plainToolTip(const QString &text)
{
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QColor mixed(const QColor &first, const QColor &second, float share)
{
    const auto blend = [share](float a, float b) { return a * share + b * (1 - share); };
    return QColor::fromRgbF(blend(first.redF(), second.redF()), blend(first.greenF(), second.greenF()),
                            blend(first.blueF(), second.blueF()));
}

double contrast(const QColor &ink, const QColor &paper)
{
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    const auto luminance = [&](const QColor &colour) {
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF())
               + 0.05;
    };
    const double ratio = luminance(mixed(ink, paper, ink.alphaF())) / luminance(paper);
    return std::max(ratio, 1 / ratio);
}

QColor readable(const QColor &ink, const QColor &paper)
{
    constexpr double enough = 4.55;
    constexpr int steps = 20;
    const QColor extreme = inkOn(paper);
    const QColor opaque = mixed(ink, paper, ink.alphaF());
    for (int step = 0; step < steps; ++step) {
        if (const QColor candidate = mixed(extreme, opaque, float(step) / steps); contrast(candidate, paper) >= enough)
            return candidate;
    }
    return extreme;
}

QColor dimmedBase(const QPalette &palette)
{
    return mixed(palette.text().color(), palette.base().color(), 0.11F);
}

} // namespace lsb
