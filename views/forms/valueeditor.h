#pragma once

#include "model/workspace/session.h"
#include "views/common/compound.h"
#include "views/common/keyinput.h"

#include <QComboBox>
#include <QLineEdit>
#include <QTimer>
#include <QWidget>

namespace lsb {

/// How an edit stands to the typing that it comes from.
struct Typing {
    Run run = 0;
    /// It has only paused.
    bool goesOn = false;
};

/// Edits one kind of value. It deals in the value's text, as UTF-8 of what is on display, and holds nothing
/// that is not in the file except what the user is typing right now.
class ValueEditor : public Compound
{
    Q_OBJECT

public:
    ValueEditor(Session &session, const KeySpec &key);

    /// False if the editor cannot represent the text.
    bool load(const std::string &text);
    /// The text that was last loaded or committed.
    const std::string &source() const { return m_source; }
    /// An editor may spell a loaded value in its own way; that alone is no change.
    bool isDirty() const { return text() != m_baseline || hasInputWithoutText(); }
    /// Reports what the user has changed, if anything.
    void commit();
    /// The last commit did not reach the file, so the input counts as unsaved again.
    void reject();

signals:
    void edited(const std::string &text, lsb::Typing typing);
    /// Empty takes an earlier objection back.
    void objected(const QString &reason);

protected:
    virtual bool present(std::string_view text) = 0;
    virtual std::string text() const = 0;
    /// Why the input cannot be written, or empty.
    virtual QString objection() const { return {}; }
    /// Whether something has been entered that text() cannot express. There must be an objection then.
    virtual bool hasInputWithoutText() const { return false; }
    /// Tidies the input just before it is committed.
    virtual void settle() {}
    /// Reports the change as part of the typing under way.
    void report(bool goesOn);
    /// A valid value is reported once the typing pauses.
    void awaitPause() { m_pause.start(); }
    /// Escape goes back to what the file said before the typing.
    void keyPressEvent(QKeyEvent *event) override;

    /// A field that commits on Enter, in a pause and when it is left, and completes the names of a domain.
    QLineEdit *addField(const QString &name, Domain completion = Domain::None);
    Session &session() const { return m_session; }
    const KeySpec &key() const { return m_key; }

private:
    Session &m_session;
    const KeySpec &m_key;
    std::string m_source;
    std::string m_baseline;
    std::pair<std::string, std::string> m_beforeCommit;
    bool m_loading = false;
    QTimer m_pause;
    Run m_run = 0;
    std::string m_beforeRun;
};

ValueEditor *createEditor(Session &session, const KeySpec &key);
/// Shows any value as it is written.
ValueEditor *createRawEditor(Session &session, const KeySpec &key);

} // namespace lsb
