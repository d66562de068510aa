#include "app/colours.h"

#include "views/common/decorations.h"
#include "views/common/widgets.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>

namespace lsb {

namespace {

class Style : public QProxyStyle
{
public:
    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *data) const override
    {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, data);
    }

    /// Fusion derives the outline of a check box by darkening, which leaves none on a dark background.
    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element != PE_IndicatorCheckBox || !isDark(option->palette))
            return;
        painter->save();
        painter->setPen(option->palette.placeholderText().color());
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
        painter->restore();
    }
};

QPalette ownPalette(bool dark)
{
    QPalette palette(QColor::fromRgb(dark ? 0x2C3034 : 0xF1F2F3), QColor::fromRgb(dark ? 0x2A2E32 : 0xF1F2F3));
    palette.setColor(QPalette::Base, QColor::fromRgb(dark ? 0x1E2124 : 0xFFFFFF));
    palette.setColor(QPalette::AlternateBase, QColor::fromRgb(dark ? 0x25292C : 0xF6F7F8));
    palette.setColor(QPalette::Mid, QColor::fromRgb(dark ? 0x555B61 : 0xC4C7CA));
    palette.setColor(QPalette::PlaceholderText, QColor::fromRgb(dark ? 0xA5ABB1 : 0x62666A));
    palette.setColor(QPalette::Highlight, QColor::fromRgb(0x2A72B3));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, QColor::fromRgb(dark ? 0x7DB8F0 : 0x1C63A5));
    for (const QPalette::ColorRole role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText}) {
        palette.setColor(role, QColor::fromRgb(dark ? 0xECEEF0 : 0x16181A));
        palette.setColor(QPalette::Disabled, role, QColor::fromRgb(dark ? 0x777C81 : 0xA8A8A8));
    }
    return palette;
}

} // namespace

void applyColours(const QString &scheme)
{
    if (!dynamic_cast<Style *>(QApplication::style()))
        QApplication::setStyle(new Style);
    static const QPalette ofDesktop = QApplication::palette();
    QPalette palette = scheme == "dark" || scheme == "light" ? ownPalette(scheme == "dark") : ofDesktop;
    for (const QPalette::ColorRole role : {QPalette::PlaceholderText, QPalette::Link}) {
        // Fusion paints the page of a tab lighter than a button.
        for (const QColor &paper :
             {palette.window().color(), dimmedBase(palette), palette.button().color().lighter(135)})
            palette.setColor(role, readable(palette.color(role), paper));
    }
    palette.setColor(QPalette::Highlight, readable(palette.highlight().color(), palette.highlightedText().color()));
    QApplication::setPalette(palette);
}

} // namespace lsb
