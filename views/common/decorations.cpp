#include "views/common/decorations.h"

#include "model/base/codec.h"
#include "model/rules/rule.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

#include <array>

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
        const QColor ink = m_ink.isValid() ? m_ink
                                           : QGuiApplication::palette().color(
                                                 mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active,
                                                 mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::Text);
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

QIcon icon(SectionKind kind, const QColor &ink)
{
    return icon(std::array{"limit", "pool", "reservation", "table", "power", "section", "section",
                           "section"}[std::size_t(kind)],
                ink);
}

QColor colourOf(Severity severity)
{
    return QColor::fromRgb(std::array<QRgb, 4>{0xDA3B3B, 0xD98A00, 0x3B82D6, 0x808080}[std::size_t(severity)]);
}

QString plainToolTip(const QString &text)
{
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

} // namespace lsb
