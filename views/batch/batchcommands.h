#pragma once

#include "model/edit/batch/batch.h"
#include "model/edit/batch/sheet.h"
#include "model/edit/times/sharedschedules.h"
#include "model/limits/budget.h"
#include "model/workspace/session.h"

#include <QWidget>

namespace lsb {

/// Each of these opens the batch dialog with its own settings.
class BatchCommands
{
public:
    BatchCommands(Session &session, QWidget *parent) : m_session(session), m_parent(parent) {}

    using OnEntries = std::function<Batch(const Snapshot &, const std::vector<const Entry *> &)>;

    // On the selection.
    void offer(const QString &title, const OnEntries &batcher);
    void setValue();
    void scale();
    void schedule();
    void duplicate();

    void rename(Domain domain, const QString &name);
    void retire(Domain domain, const QString &name);
    void fixAll(const QString &ruleId);
    /// Of a broken expectation.
    void mend(EntryId expectation);
    void cleanUp();
    void retime(const Retiming &retiming);
    void importFile();
    void importText(const QString &text);
    void exportFile();

private:
    using SheetReader = std::function<std::vector<Sheet>(const Sheet::Meanings &)>;

    using SlowBatcher = std::function<Batch(const Snapshot &, const Budget &)>;
    std::optional<Batch> planAtLength(const QString &progress, const SlowBatcher &batcher) const;
    void importFrom(const QString &progress, const SheetReader &read);
    void importSheets(std::vector<Sheet> sheets);
    std::string bytesOf(const QString &typed) const;

    Session &m_session;
    QWidget *m_parent;
};

} // namespace lsb
