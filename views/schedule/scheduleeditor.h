#pragma once

#include "model/structure/periods.h"
#include "views/common/compound.h"
#include "views/common/weekchart.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QToolButton;

namespace lsb {

/// Edits a list of windows as periods: days, and the hours on them. It serves #if and TIME_WINDOW alike.
class ScheduleEditor : public Compound
{
    Q_OBJECT

public:
    /// `withoutPeriods` is what holds while it has none.
    explicit ScheduleEditor(WeekSet withoutPeriods = {}, SectionKind kind = SectionKind::Limit);

    /// False if periods cannot say this list.
    bool load(std::string_view windows);
    /// As it was loaded while it means the same, and else a legal list.
    std::string text() const;
    /// Why the input cannot be written, or empty.
    QString objection() const;
    /// For times that no periods can say. They stay in the picture until one is added.
    void showOnly(const WeekSet &minutes);
    /// Puts a widget beside the zone, among what is rarely needed.
    void addDetail(QLayout *detail);
    void showDetails();

signals:
    void edited();
    void typed();

private:
    class Row;

    std::vector<Period> periods() const;
    void setPeriods(const std::vector<Period> &periods);
    void append(const Period &period);
    void drop(Row *row);
    void change();
    void showPicture();
    void openDay(int day);

    WeekSet m_withoutPeriods;
    SectionKind m_kind;
    std::string m_loaded;
    std::vector<Row *> m_rows;
    QBoxLayout *m_list;
    QToolButton *m_add;
    QComboBox *m_zone;
    QWidget *m_details;
    QToolButton *m_disclosure;
    WeekChart *m_picture;
};

} // namespace lsb
