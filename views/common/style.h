#pragma once

#include <QProxyStyle>

namespace lsb {

/// Flat and rounded controls with hairlines, over Fusion.
class Style : public QProxyStyle
{
public:
    Style() : QProxyStyle("Fusion") {}

    /// A property of a button that is the next step, and is filled with the accent.
    static constexpr const char *isPrimary = "isPrimary";
    /// A property of a field: the Tone of its border.
    static constexpr const char *borderTone = "borderTone";

    /// A property of a field that looks like text until the pointer or the focus comes.
    static constexpr const char *isQuiet = "isQuiet";

    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *data) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &size,
                           const QWidget *widget) const override;
    QRect subElementRect(SubElement element, const QStyleOption *option, const QWidget *widget) const override;
    QRect subControlRect(ComplexControl control, const QStyleOptionComplex *option, SubControl part,
                         const QWidget *widget) const override;
    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override;
    void drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                     const QWidget *widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex *option, QPainter *painter,
                            const QWidget *widget) const override;

private:
    void drawToolButton(const QStyleOptionComplex &option, QPainter &painter, const QWidget *widget) const;
    void drawMenuItem(const QStyleOption &option, QPainter &painter, const QWidget *widget) const;
};

} // namespace lsb
