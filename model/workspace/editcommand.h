#pragma once

#include "model/workspace/document.h"

#include <QUndoCommand>

#include <functional>

namespace lsb {

/// One replacement in one file, with all that is needed to take it back.
struct Edit {
    Document *document = nullptr;
    int at = 0;
    QByteArray removed;
    QByteArray inserted;

    /// Without the bytes at either end that stay the same.
    static Edit between(Document *document, Range range, std::string_view text);
    bool isEmpty() const { return removed.isEmpty() && inserted.isEmpty(); }
    Edit inverse() const { return {document, at, inserted, removed}; }
};

/// What turns the document into these bytes. It goes line by line, so that the cursor and the selection stay on what
/// has not changed.
std::vector<Edit> editsTowards(Document *document, const QByteArray &bytes);

/// The same for all changes that a field makes while it is typed in. They are one undo step, which vanishes if they
/// cancel. 0 is none.
using Run = int;
Run newRun();

enum class Merging {
    Never,
    /// With the step before, if that was typed right beside it.
    Typing,
    /// Never either, and the step holds somebody else's change.
    Foreign,
};

/// The only kind of undo step. Each edit's offset is valid after those before it.
class EditCommand : public QUndoCommand
{
public:
    using Apply = std::function<void(const std::vector<Edit> &)>;

    EditCommand(const QString &name, std::vector<Edit> edits, Merging merging, Run run, Apply apply);

    void redo() override { m_apply(m_edits); }
    void undo() override;
    int id() const override;
    Run run() const { return m_run; }
    bool isForeign() const { return m_merging == Merging::Foreign; }
    bool mergeWith(const QUndoCommand *command) override;

private:
    bool continuesTyping(const Edit &next) const;

    std::vector<Edit> m_edits;
    Merging m_merging;
    Run m_run;
    Apply m_apply;

    std::size_t m_hashBefore = 0;
};

} // namespace lsb
