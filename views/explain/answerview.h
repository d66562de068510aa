#pragma once

#include "model/answers/explanationwords.h"

#include <QTreeWidget>

namespace lsb {

/// One large answer for each resource, with its caps below it, the tightest first. What waits for a name is folded.
class AnswerView : public QTreeWidget
{
    Q_OBJECT

public:
    AnswerView();

    /// Null while nothing is asked.
    void present(const Explanation *explanation, bool withOthers);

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
    void addOthers(const Explanation &explanation);
    void fitColumns();
};

} // namespace lsb
