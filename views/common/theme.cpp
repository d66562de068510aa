#include "views/common/theme.h"

#include "views/common/decorations.h"
#include "views/common/style.h"

#include <QApplication>
#include <QFontDatabase>
#include <QFontMetrics>
#include <QToolTip>

namespace lsb {
namespace {

QColor lightOrDark(bool dark, QRgb light, QRgb onDark)
{
    return QColor::fromRgb(dark ? onDark : light);
}

/// Qt names a generic family where the desktop names none.
void applyFont()
{
    const QString preferred = "Open Sans";
    if (QApplication::font().family() != "Sans Serif" || !QFontDatabase::hasFamily(preferred))
        return;
    QFont font(preferred);
    font.setPointSizeF(9.75);
    QApplication::setFont(font);
    for (const char *kind : {"QMenuBar", "QMenu", "QTipLabel", "QMessageBox"})
        QApplication::setFont(font, kind);
}

} // namespace

Tone toneOf(Verdict verdict)
{
    return std::array{Tone::Tighter, Tone::Mixed, Tone::Warning, Tone::Looser, Tone::Plain, Tone::Faint}[int(verdict)];
}

Tone toneOf(Severity severity)
{
    return std::array{Tone::Error, Tone::Warning, Tone::Accent, Tone::Faint}[int(severity)];
}

Colours Colours::of(const QPalette &palette)
{
    const bool dark = isDark(palette);
    const bool isStark = isOfHighContrast(palette);
    const QColor page = palette.color(QPalette::Active, QPalette::Base);
    const QColor text = palette.color(QPalette::Active, QPalette::Text);
    const QColor selection = palette.color(QPalette::Active, QPalette::Highlight);
    const auto inkOf = [&](const QColor &wanted) { return readable(wanted, isStark ? page : selection); };
    Colours all{.page = page,
                .frame = palette.color(QPalette::Active, QPalette::Window),
                .hairline = lsb::mixed(text, page, isStark ? 0.5F : 0.11F),
                .border = lsb::mixed(text, page, isStark ? 1 : 0.24F),
                .track = lsb::mixed(text, page, isStark ? 0.2F : 0.09F),
                .selection = selection,
                .text = text,
                .faint = inkOf(palette.color(QPalette::Active, QPalette::PlaceholderText)),
                .accent = inkOf(palette.color(QPalette::Active, QPalette::Link)),
                .tighter = inkOf(lightOrDark(dark, 0xB8410E, 0xF79A62)),
                .looser = inkOf(lightOrDark(dark, 0x1A7338, 0x66CC8A)),
                .mixed = inkOf(lightOrDark(dark, 0x7E47B0, 0xC9A2F0)),
                .warning = inkOf(lightOrDark(dark, 0x8A5D00, 0xE8B84A)),
                .amber = lightOrDark(dark, 0xE9B44C, 0xC8962E),
                .error = inkOf(lightOrDark(dark, 0xC22B2B, 0xFF8F87)),
                .onSelection = {}};
    if (isStark)
        all.onSelection = palette.color(QPalette::Active, QPalette::HighlightedText);
    return all;
}

QColor Colours::ink(Tone tone, bool isSelected) const
{
    if (isSelected && onSelection)
        return *onSelection;
    return std::array{text, faint, accent, tighter, looser, mixed, warning, error}[int(tone)];
}

QColor Colours::tint(const QColor &ink) const
{
    return lsb::mixed(ink, page, 0.13F);
}

QColor Colours::ofSeries(int rank) const
{
    // None is the orange of tighter, or the red of an error.
    constexpr std::array<QRgb, 10> series{0x2160C4, 0x0F7D76, 0x7B52C2, 0x9A6A10, 0xB0417E,
                                          0x3E7A2E, 0x1877A0, 0x80603F, 0x4A55A8, 0x5D6F80};
    const QColor own = QColor::fromRgb(series[rank % series.size()]);
    return page.lightness() < text.lightness() ? lsb::mixed(own, text, 0.62F) : own;
}

QColor Colours::ofSection(SectionKind kind) const
{
    switch (kind) {
    case SectionKind::Limit: return accent;
    case SectionKind::Reservation: return ofSeries(1);
    case SectionKind::Power: return ofSeries(2);
    case SectionKind::Pool: return ofSeries(3);
    default: return faint;
    }
}

const Colours &colours()
{
    static qint64 key = 0;
    static Colours current;
    const QPalette palette = QGuiApplication::palette();
    if (std::exchange(key, palette.cacheKey()) != palette.cacheKey())
        current = Colours::of(palette);
    return current;
}

QPalette ownPalette(bool dark)
{
    const auto colour = std::bind_front(lightOrDark, dark);
    const QColor page = colour(0xFFFFFF, 0x1B1E23);
    const QColor frame = colour(0xF5F6F8, 0x24282E);
    const QColor text = colour(0x1D2127, 0xE8EAED);
    QPalette palette(page, frame);
    palette.setColor(QPalette::Base, page);
    palette.setColor(QPalette::AlternateBase, frame);
    palette.setColor(QPalette::Mid, mixed(text, page, 0.24F));
    palette.setColor(QPalette::PlaceholderText, colour(0x5E6773, 0xA6AEB9));
    palette.setColor(QPalette::Highlight, colour(0xDFE9FB, 0x263A5A));
    palette.setColor(QPalette::Link, colour(0x1F5FC4, 0x85B4FA));
    palette.setColor(QPalette::ToolTipBase, page);
    for (const QPalette::ColorRole role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText,
                                           QPalette::HighlightedText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, mixed(text, page, 0.4F));
    }
    return palette;
}

bool isDark(const QPalette &palette)
{
    return palette.color(QPalette::Base).lightness() < 128;
}

bool isOfHighContrast(const QPalette &palette)
{
    // Black on the usual light grey has 18.
    constexpr double least = 19.5;
    return contrast(palette.color(QPalette::WindowText), palette.color(QPalette::Window)) >= least;
}

QColor inkOn(const QColor &paper)
{
    return contrast(Qt::white, paper) > contrast(Qt::black, paper) ? Qt::white : Qt::black;
}

void applyTheme(const QString &scheme)
{
    if (!dynamic_cast<Style *>(QApplication::style())) {
        QApplication::setStyle(new Style);
        applyFont();
    }
    static const QPalette ofDesktop = QApplication::palette();
    const bool isChosen = scheme == "dark" || scheme == "light";
    const bool dark = isChosen ? scheme == "dark" : isDark(ofDesktop);
    const QPalette palette = !isChosen && isOfHighContrast(ofDesktop) ? ofDesktop : ownPalette(dark);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

QFont fontOf(Type type, Weight weight)
{
    QFont font = QApplication::font();
    const double factor = std::array{12.0 / 13, 1.0, 20.0 / 13}[int(type)];
    if (font.pointSizeF() > 0)
        font.setPointSizeF(font.pointSizeF() * factor);
    else
        font.setPixelSize(qRound(font.pixelSize() * factor));
    font.setWeight(weight == Weight::Strong ? QFont::DemiBold : QFont::Normal);
    return font;
}

int space::letters(int count)
{
    return qRound(count * QFontMetricsF(QApplication::font()).horizontalAdvance('0'));
}

int space::line()
{
    return QFontMetrics(QApplication::font()).height();
}

int space::control()
{
    return line() + gap + 2;
}

int space::row()
{
    return line() + gap;
}

} // namespace lsb
