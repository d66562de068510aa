#include "views/common/style.h"

#include "views/common/decorations.h"
#include "views/common/shapes.h"
#include "views/common/theme.h"

#include <QAbstractSpinBox>
#include <QComboBox>
#include <QHeaderView>
#include <QPainter>
#include <QStyleOption>
#include <QTableView>
#include <QTreeView>

namespace lsb {
namespace {

constexpr int arrowRoom = space::icon + space::tight;

bool has(const QStyleOption &option, QStyle::StateFlag flag)
{
    return option.state.testFlag(flag);
}

bool showsFocus(const QStyleOption &option)
{
    return has(option, QStyle::State_HasFocus) && has(option, QStyle::State_KeyboardFocusChange);
}

bool isRuled(const QWidget *widget)
{
    return qobject_cast<const QTableView *>(widget) && !widget->inherits("QCalendarView");
}

bool isPrimaryButton(const QStyleOption &option, const QWidget *widget)
{
    const auto *button = qstyleoption_cast<const QStyleOptionButton *>(&option);
    const bool isDefault = button && button->features.testFlag(QStyleOptionButton::DefaultButton);
    return has(option, QStyle::State_Enabled) && (isDefault || (widget && widget->property(Style::isPrimary).toBool()));
}

bool showsMenuArrow(const QStyleOption *option)
{
    const auto *button = qstyleoption_cast<const QStyleOptionToolButton *>(option);
    return button && button->features.testFlag(QStyleOptionToolButton::HasMenu)
           && button->toolButtonStyle != Qt::ToolButtonIconOnly;
}

void drawField(QPainter &painter, const QStyleOption &option, const QWidget *widget)
{
    const Colours &all = colours();
    const QVariant tone = widget ? widget->property(Style::borderTone) : QVariant();
    QColor border = has(option, QStyle::State_HasFocus) ? all.accent : all.border;
    if (tone.isValid())
        border = all.ink(Tone(tone.toInt()));
    const bool isAttended = has(option, QStyle::State_HasFocus) || has(option, QStyle::State_MouseOver);
    if (widget && widget->property(Style::isQuiet).toBool() && !isAttended && !tone.isValid())
        return;
    const QColor fill = has(option, QStyle::State_Enabled) ? all.page : all.frame;
    paintBox(painter, option.rect, fill, border, has(option, QStyle::State_HasFocus) ? 2 : 1);
}

void drawButton(QPainter &painter, const QStyleOption &option, const QWidget *widget)
{
    const Colours &all = colours();
    const bool isEnabled = has(option, QStyle::State_Enabled);
    const bool isDown = has(option, QStyle::State_Sunken) || has(option, QStyle::State_On);
    const bool isHovered = isEnabled && has(option, QStyle::State_MouseOver);
    if (isPrimaryButton(option, widget)) {
        paintBox(painter, option.rect, mixed(all.accent, all.text, isDown || isHovered ? 0.85F : 1), {});
        if (showsFocus(option))
            paintBox(painter, option.rect.adjusted(2, 2, -2, -2), {}, inkOn(all.accent));
        return;
    }
    const bool isFlat = has(option, QStyle::State_AutoRaise);
    QColor fill = isFlat ? QColor() : all.page;
    if (isDown || isHovered)
        fill = isDown ? mixed(all.text, all.page, 0.14F) : all.track;
    if (showsFocus(option))
        paintBox(painter, option.rect, fill, all.accent, 2);
    else
        paintBox(painter, option.rect, fill, isFlat ? QColor() : all.border);
}

void drawChevron(QPainter &painter, const QRect &room, const QString &direction, const QStyleOption &option)
{
    constexpr int size = space::icon - space::tight;
    const QRect rect = QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, {size, size}, room);
    icon(direction).paint(&painter, rect, Qt::AlignCenter,
                          has(option, QStyle::State_Enabled) ? QIcon::Normal : QIcon::Disabled);
}

void drawCheckBox(QPainter &painter, const QStyleOption &option)
{
    const Colours &all = colours();
    const QColor accent = has(option, QStyle::State_Enabled) ? all.accent : all.border;
    if (!has(option, QStyle::State_On))
        return paintBox(painter, option.rect, all.page, all.faint, 1, space::corner - 2);
    paintBox(painter, option.rect, accent, {}, 1, space::corner - 2);
    const QRectF box = option.rect;
    const auto at = [&box](double x, double y) { return box.topLeft() + QPointF(x * box.width(), y * box.height()); };
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(inkOn(accent), 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({at(0.24, 0.52), at(0.43, 0.71), at(0.77, 0.3)}));
    painter.restore();
}

void drawHeading(QPainter &painter, const QStyleOption &option)
{
    painter.fillRect(option.rect, colours().page);
    paintHairline(painter, option.rect, Qt::BottomEdge, colours().hairline);
}

} // namespace

int Style::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget, QStyleHintReturn *data) const
{
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_ComboBox_Popup:
    case SH_EtchDisabledText:
    case SH_Widget_Animation_Duration: return 0;
    case SH_Table_GridLineColor: return int(colours().hairline.rgba());
    default: return QProxyStyle::styleHint(hint, option, widget, data);
    }
}

int Style::pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const
{
    switch (metric) {
    case PM_SplitterWidth: return 1;
    case PM_ScrollBarExtent: return space::bar + space::tight;
    case PM_ButtonShiftHorizontal:
    case PM_ButtonShiftVertical: return 0;
    case PM_HeaderMargin: return space::gap;
    case PM_MenuVMargin:
    case PM_MenuHMargin: return space::tight;
    case PM_MenuPanelWidth: return 1;
    case PM_MenuBarItemSpacing:
    case PM_MenuBarHMargin: return space::tight;
    // The margin of an item's text is one more than this.
    case PM_FocusFrameHMargin: return qobject_cast<const QAbstractItemView *>(widget) ? space::gap - 1 : 2;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &size,
                              const QWidget *widget) const
{
    const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
    const int height = option ? option->fontMetrics.height() + space::control() - space::line() : usual.height();
    const auto *tool = qstyleoption_cast<const QStyleOptionToolButton *>(option);
    const auto *item = qstyleoption_cast<const QStyleOptionMenuItem *>(option);
    switch (type) {
    case CT_LineEdit:
    case CT_SpinBox:
    case CT_ComboBox: return {usual.width() + space::gap + space::tight, height};
    case CT_PushButton: return {std::max(size.width() + space::page, space::letters(10)), height};
    case CT_ToolButton:
        if (!tool || tool->toolButtonStyle == Qt::ToolButtonIconOnly)
            return {space::control(), space::control()};
        return {size.width() + space::block + (showsMenuArrow(option) ? space::icon : 0), height};
    case CT_MenuItem:
        return item && item->menuItemType != QStyleOptionMenuItem::Separator ? QSize(usual.width(), space::row())
                                                                             : usual;
    case CT_HeaderSection: return {usual.width(), space::row()};
    case CT_ItemViewItem: return usual.expandedTo({0, space::row() - 2});
    default: return usual;
    }
}

QRect Style::subElementRect(SubElement element, const QStyleOption *option, const QWidget *widget) const
{
    const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(option);
    if (element == SE_LineEditContents && frame && frame->lineWidth > 0)
        return option->rect.adjusted(space::gap - 2, 1, 2 - space::gap, -1);
    if (element == SE_HeaderLabel)
        return option->rect.adjusted(space::gap, 0, -space::gap, 0);
    return QProxyStyle::subElementRect(element, option, widget);
}

QRect Style::subControlRect(ComplexControl control, const QStyleOptionComplex *option, SubControl part,
                            const QWidget *widget) const
{
    const QRect usual = QProxyStyle::subControlRect(control, option, part, widget);
    if (control == CC_ComboBox && part == SC_ComboBoxEditField)
        return option->rect.adjusted(space::gap, 2, -arrowRoom, -2);
    if (control == CC_SpinBox && part == SC_SpinBoxEditField)
        return usual.adjusted(space::tight, 1, -2, -1);
    const auto *bar = qstyleoption_cast<const QStyleOptionSlider *>(option);
    if (control != CC_ScrollBar || !bar)
        return usual;

    // A scroll bar has no arrows.
    const bool isUpright = bar->orientation == Qt::Vertical;
    const int length = isUpright ? bar->rect.height() : bar->rect.width();
    const qint64 whole = qint64(bar->maximum) - bar->minimum + bar->pageStep;
    const int slider =
        std::min(length, std::max(space::page, int(qint64(length) * bar->pageStep / std::max<qint64>(1, whole))));
    const int start = sliderPositionFromValue(bar->minimum, bar->maximum, bar->sliderPosition, length - slider);
    const auto stretch = [&](int from, int to) {
        return isUpright ? QRect(0, from, bar->rect.width(), to - from) : QRect(from, 0, to - from, bar->rect.height());
    };
    switch (part) {
    case SC_ScrollBarGroove: return stretch(0, length);
    case SC_ScrollBarSlider: return stretch(start, start + slider);
    case SC_ScrollBarSubPage: return stretch(0, start);
    case SC_ScrollBarAddPage: return stretch(start + slider, length);
    default: return {};
    }
}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                          const QWidget *widget) const
{
    const Colours &all = colours();
    const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(option);
    switch (element) {
    case PE_PanelLineEdit:
        if (frame && frame->lineWidth > 0)
            drawField(*painter, *option, widget);
        return;
    case PE_Frame:
        return paintBox(*painter, option->rect, {}, has(*option, State_HasFocus) ? all.accent : all.border, 1, 2);
    case PE_PanelButtonCommand:
    case PE_PanelButtonTool: return drawButton(*painter, *option, widget);
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck: return drawCheckBox(*painter, *option);
    case PE_FrameFocusRect:
        // A button shows its focus in its border.
        if (widget && (widget->inherits("QCheckBox") ? showsFocus(*option) : isRuled(widget)))
            paintBox(*painter, option->rect, {}, all.accent, 1, 2);
        return;
    case PE_PanelItemViewItem:
        if (const auto *item = qstyleoption_cast<const QStyleOptionViewItem *>(option))
            painter->fillRect(option->rect,
                              has(*option, State_Selected) ? QBrush(all.selection) : item->backgroundBrush);
        if (isRuled(widget))
            paintHairline(*painter, option->rect, Qt::BottomEdge, all.hairline);
        return;
    case PE_PanelItemViewRow: return;
    case PE_PanelMenu: return painter->fillRect(option->rect, all.page);
    case PE_FrameMenu: return paintBox(*painter, option->rect, {}, all.border, 1, 0);
    case PE_PanelTipLabel: return paintBox(*painter, option->rect, all.page, all.border, 1, 0);
    case PE_PanelStatusBar: return paintHairline(*painter, option->rect, Qt::TopEdge, all.hairline);
    case PE_FrameStatusBarItem: return;
    default: return QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void Style::drawMenuItem(const QStyleOption &option, QPainter &painter, const QWidget *widget) const
{
    QStyleOptionMenuItem item = *qstyleoption_cast<const QStyleOptionMenuItem *>(&option);
    if (has(option, State_Selected) && has(option, State_Enabled)) {
        paintBox(painter, option.rect, colours().selection, {});
        item.palette.setColor(QPalette::Text, colours().ink(Tone::Plain, true));
    }
    item.state.setFlag(State_Selected, false);
    QProxyStyle::drawControl(CE_MenuItem, &item, &painter, widget);
}

void Style::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                        const QWidget *widget) const
{
    const Colours &all = colours();
    switch (element) {
    case CE_Splitter: return painter->fillRect(option->rect, all.hairline);

    case CE_MenuBarEmptyArea: return painter->fillRect(option->rect, all.frame);
    case CE_MenuBarItem:
        painter->fillRect(option->rect, all.frame);
        if (has(*option, State_Selected) && has(*option, State_Enabled))
            paintBox(*painter, option->rect, all.track, {});
        return drawItemText(painter, option->rect, Qt::AlignCenter | Qt::TextShowMnemonic, option->palette,
                            has(*option, State_Enabled), qstyleoption_cast<const QStyleOptionMenuItem *>(option)->text,
                            QPalette::WindowText);
    case CE_MenuItem: return drawMenuItem(*option, *painter, widget);
    case CE_HeaderEmptyArea:
        if (!has(*option, State_Horizontal))
            return painter->fillRect(option->rect, all.page);
        [[fallthrough]];
    case CE_HeaderSection: return drawHeading(*painter, *option);
    case CE_HeaderLabel: {
        const auto *heading = qstyleoption_cast<const QStyleOptionHeader *>(option);
        const bool isOfColumn = heading->orientation == Qt::Horizontal;
        return paintLine(*painter, option->rect, heading->text, fontOf(isOfColumn ? Type::Small : Type::Body),
                         isOfColumn ? all.faint : all.text, heading->textAlignment & Qt::AlignHorizontal_Mask);
    }
    case CE_PushButtonLabel: {
        QStyleOptionButton button = *qstyleoption_cast<const QStyleOptionButton *>(option);
        if (isPrimaryButton(*option, widget))
            button.palette.setColor(QPalette::ButtonText, inkOn(all.accent));
        return QProxyStyle::drawControl(element, &button, painter, widget);
    }
    case CE_ProgressBar: {
        // Without a known end it stands at a third, and does not move.
        const auto *bar = qstyleoption_cast<const QStyleOptionProgressBar *>(option);
        const double done = bar->maximum > bar->minimum
                                ? double(bar->progress - bar->minimum) / (bar->maximum - bar->minimum)
                                : 1.0 / 3;
        return paintMeter(*painter, option->rect, done, all.accent);
    }
    default: return QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void Style::drawToolButton(const QStyleOptionComplex &option, QPainter &painter, const QWidget *widget) const
{
    QStyleOptionToolButton label = *qstyleoption_cast<const QStyleOptionToolButton *>(&option);
    drawButton(painter, option, widget);
    if (isPrimaryButton(option, widget))
        label.palette.setColor(QPalette::ButtonText, inkOn(colours().accent));
    if (label.toolButtonStyle == Qt::ToolButtonTextBesideIcon && !label.icon.isNull())
        label.rect.adjust(space::tight + 2, 0, 0, 0);
    if (showsMenuArrow(&option)) {
        label.rect.adjust(0, 0, -space::icon + space::tight, 0);
        drawChevron(painter, {option.rect.right() - arrowRoom, option.rect.top(), space::icon, option.rect.height()},
                    "down", option);
    }
    drawControl(CE_ToolButtonLabel, &label, &painter, widget);
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option, QPainter *painter,
                               const QWidget *widget) const
{
    const auto rectOf = [&](SubControl part) { return subControlRect(control, option, part, widget); };
    switch (control) {
    case CC_ToolButton: return drawToolButton(*option, *painter, widget);
    case CC_ComboBox:
        drawField(*painter, *option, widget);
        return drawChevron(*painter, rectOf(SC_ComboBoxArrow).translated(-2, 0), "down", *option);
    case CC_SpinBox:
        drawField(*painter, *option, widget);
        if (qstyleoption_cast<const QStyleOptionSpinBox *>(option)->buttonSymbols == QAbstractSpinBox::NoButtons)
            return;
        drawChevron(*painter, rectOf(SC_SpinBoxUp).translated(-2, 1), "up", *option);
        return drawChevron(*painter, rectOf(SC_SpinBoxDown).translated(-2, -1), "down", *option);
    case CC_ScrollBar: {
        const bool isHeld = has(*option, State_MouseOver) || has(*option, State_Sunken);
        const QColor paper = option->palette.color(widget ? widget->backgroundRole() : QPalette::Window);
        painter->fillRect(option->rect, paper);
        return paintBox(*painter, rectOf(SC_ScrollBarSlider).adjusted(3, 3, -3, -3),
                        isHeld ? colours().faint : colours().border, {}, 1, 3);
    }
    default: return QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

} // namespace lsb
