#pragma once

#include "model/ask/useanswers.h"

#include <QWidget>

namespace lsb {

class Table;
class TonedLabel;
class WeekChart;

/// The answer about one job: why it waits, its ceiling through the week, and the caps that hold it, the binding one
/// first.
class AnswerView : public QWidget
{
    Q_OBJECT

public:
    /// The actions stand below the ceiling.
    explicit AnswerView(QLayout *actions);

    struct Question {
        const Explanation &explanation;
        std::string_view resource;
        const WeekSteps &week;
        /// Null without a listing, or for another time than now.
        const Usage *usage;
        /// Null unless one was chosen.
        const JobListing::PendingJob *job;
    };

    void present(const Question &question);

signals:
    void entryChosen(lsb::EntryId id);

private:
    void showWaiting(const Explanation &explanation, const std::optional<Pendency> &pendency);
    void showCeiling(const Question &question);

    TonedLabel *m_unknown;
    TonedLabel *m_waitsCaption;
    TonedLabel *m_waits;
    TonedLabel *m_reasons;
    QWidget *m_waitingCard;
    TonedLabel *m_ceilingCaption;
    TonedLabel *m_ceiling;
    TonedLabel *m_heldBy;
    WeekChart *m_week;
    Table *m_caps;
    TonedLabel *m_caveat;
};

} // namespace lsb
