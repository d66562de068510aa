#pragma once

#include "model/edit/values/valueedits.h"
#include "views/common/compound.h"
#include "views/common/parts.h"
#include "views/forms/formmessages.h"
#include "views/forms/valueeditor.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QToolButton>

namespace lsb {

class Segmented;

/// One value of a key: its condition, the together/each switch, its editor, and what an amount was. Its
/// messages stand beside the form, so that no field moves for them. Here they are a mark and a border.
class SlotEditor : public Compound
{
    Q_OBJECT

public:
    SlotEditor(Session &session, const KeySpec &key, int index);

    void present(const Entry &entry, const ValuePlace &slot, const std::vector<const Finding *> &findings,
                 bool isNeeded);
    /// Submits what is half typed.
    void commit() { activeEditor()->commit(); }
    /// The key that the switch stands on.
    const KeySpec *chosenKey() const;
    /// Why its input was refused, and then its findings.
    std::vector<FormMessages::Message> messages() const;
    /// Offers the schedule while the pointer or the focus is here.
    void followAttention();

signals:
    void messagesChanged();

protected:
    void enterEvent(QEnterEvent * /*event*/) override { followAttention(); }
    void leaveEvent(QEvent * /*event*/) override { followAttention(); }

private:
    ValueEditor *activeEditor() const { return m_raw && !m_raw->isHidden() ? m_raw : m_editor; }
    void adopt(ValueEditor *editor);
    void load(const std::string &text, bool representable);
    void submit(const std::string &text, Typing typing);
    void setRefusal(const QString &reason);
    void showMark();
    void showOldValue(const Entry &entry, const ValuePlace &slot);
    void switchCounting();
    void showTimeMenu(QWidget *button);

    Session &m_session;
    const KeySpec &m_key;
    int m_index;
    EntryId m_entry = 0;
    /// The value in the snapshot that was presented last.
    std::string m_written;
    /// A list that is emptied and filled again keeps its "each" or "together".
    bool m_emptiedHere = false;
    QToolButton *m_condition;
    Segmented *m_counting = nullptr;
    ValueEditor *m_editor;
    ValueEditor *m_raw = nullptr;
    QBoxLayout *m_editors;
    QToolButton *m_time;
    QLabel *m_was;
    QLabel *m_mark;
    bool m_isNeeded = false;
    bool m_hasSchedule = false;
    QString m_refusal;
    /// Keeps the findings alive.
    SnapshotPointer m_snapshot;
    std::vector<const Finding *> m_findings;
};

} // namespace lsb
