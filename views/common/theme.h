#pragma once

#include "model/rules/finding.h"
#include "model/words/reviewline.h"

#include <QFont>
#include <QPalette>

namespace lsb {

// Every colour, size of type and space of the window. No view has one of its own.

/// What a text or a mark means. Each meaning also has a mark, so that it does not rest on colour.
enum class Tone { Plain, Faint, Accent, Tighter, Looser, Mixed, Warning, Error };

Tone toneOf(Verdict verdict);
Tone toneOf(Severity severity);

struct Colours {
    QColor page;
    /// Behind the bars and the outline.
    QColor frame;
    QColor hairline;
    /// Around a field or a button.
    QColor border;
    /// Behind a switch or a meter.
    QColor track;
    QColor selection;
    QColor text;
    QColor faint;
    QColor accent;
    QColor tighter;
    QColor looser;
    QColor mixed;
    QColor warning;
    /// For an area, where `warning` would be too dark.
    QColor amber;
    QColor error;
    /// Only on a desktop of high contrast does a selection need an ink of its own.
    std::optional<QColor> onSelection;

    static Colours of(const QPalette &palette);

    QColor ink(Tone tone, bool isSelected = false) const;
    /// A light wash of the ink, on which that can still be read.
    QColor tint(const QColor &ink) const;
    /// For the service class of this rank.
    QColor ofSeries(int rank) const;
    QColor ofSection(SectionKind kind) const;
};

/// Those of the application's palette.
const Colours &colours();
QPalette ownPalette(bool dark);
bool isDark(const QPalette &palette);
bool isOfHighContrast(const QPalette &palette);
/// Black or white, whichever can be read better on it.
QColor inkOn(const QColor &paper);

/// Sets style, palette and font. The scheme is "light", "dark", or else whichever the desktop is. A desktop of high
/// contrast then keeps its palette.
void applyTheme(const QString &scheme);

enum class Type { Small, Body, Title };
enum class Weight { Plain, Strong };
QFont fontOf(Type type, Weight weight = Weight::Plain);

namespace space {
constexpr int tight = 4;
constexpr int gap = 8;
constexpr int block = 16;
constexpr int page = 24;
constexpr int corner = 5;
constexpr int icon = 16;
/// The height of a meter, and the width of a handle.
constexpr int bar = 8;

/// The width of so many letters of the body.
int letters(int count);
/// The height of one of its lines.
int line();
/// The height of a field or a button.
int control();
/// The height of a row of one line.
int row();
} // namespace space

} // namespace lsb
