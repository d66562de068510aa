#pragma once

#include "model/ask/explanationwords.h"
#include "model/use/usage.h"

#include <QTreeWidget>

namespace lsb {

/// One large answer for each resource, with its caps below it, the tightest first. What waits for a name is folded.
class AnswerView : public QTreeWidget
{
    Q_OBJECT

public:
    AnswerView();

    /// The explanation is null while nothing is asked, the usage without a listing, and the job unless one was chosen.
    void present(const Explanation *explanation, const Usage *usage, const JobListing::PendingJob *job,
                 bool withOthers);

signals:
    void entryChosen(lsb::EntryId id);
    void entryActivated();
    void nameWanted(lsb::Domain domain);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    QTreeWidgetItem *addHeadline(const QString &text, bool isLarge);
    void addAnswer(const Explanation &explanation, const Explanation::Answer &answer);
    void addWaiting(const Explanation &explanation);
    void addUse(const Explanation &explanation, const Usage &usage, const JobListing::PendingJob *job);
    static void addCounters(QTreeWidgetItem *line, const Explanation &explanation, const Usage &usage);
    void addOthers(const Explanation &explanation);
    void fitColumns();
};

} // namespace lsb
