#include "app/colours.h"

#include <QApplication>
#include <QPalette>

namespace lsb {

void applyColours(const QString &scheme)
{
    const bool dark = scheme == "dark";
    if (!dark && scheme != "light")
        return QApplication::setPalette(QPalette());
    QPalette palette(QColor::fromRgb(dark ? 0x2F3337 : 0xEFEFEF), QColor::fromRgb(dark ? 0x2A2E32 : 0xEFEFEF));
    palette.setColor(QPalette::Base, QColor::fromRgb(dark ? 0x1E2124 : 0xFFFFFF));
    palette.setColor(QPalette::PlaceholderText, QColor::fromRgb(dark ? 0xA5ABB1 : 0x6B6B6B));
    palette.setColor(QPalette::Highlight, QColor::fromRgb(0x2A76B8));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    for (const QPalette::ColorRole role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText}) {
        palette.setColor(role, QColor::fromRgb(dark ? 0xECEEF0 : 0x000000));
        palette.setColor(QPalette::Disabled, role, QColor::fromRgb(dark ? 0x777C81 : 0xA8A8A8));
    }
    QApplication::setPalette(palette);
}

} // namespace lsb
