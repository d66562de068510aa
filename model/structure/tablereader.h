#pragma once

#include "model/structure/headerindex.h"
#include "model/structure/sectiondraft.h"
#include "parser/cells.h"

namespace lsb {

/// Reads the headers and rows of one table. Its lines must come in reading order.
class TableReader
{
public:
    explicit TableReader(SectionDraft &draft) : m_draft(draft), m_headers(draft.structure, draft.read.headers) {}

    /// Looks ahead over the rows of one branch, so that too many are refused before their memory is taken.
    bool hasRoomFor(std::span<const Statement> rest);
    void readLine(const Statement &statement, std::string_view code);
    /// Returns how many lines it has read: a row that was commented out can be continued.
    int readComment(const Statement &statement);

private:
    using Reading = HeaderIndex::Reading;

    struct BrokenRow {
        LineRef line;
        /// 0 if it is not broken.
        std::size_t cells = 0;
        bool isOpen = false;
    };

    int lastEntry() const { return int(m_draft.read.entries.size()) - 1; }
    /// A row in a branch that never holds has no header in force, but lacks none. It is read with the last.
    const std::vector<Reading> &readingsOf(const Statement &statement, std::string_view code);
    void readHeader(const Statement &statement, std::string_view code, const Cells &cells);
    void readColumns(const Cells &cells, Header &header);
    Entry &addRow(const Statement &statement, const Reading &reading);
    void readRow(const Statement &statement, std::string_view code, const Cells &cells, const Reading &reading);
    /// A row that was broken over two lines is one mistake.
    bool completesLastRow(std::string_view code, const Cells &cells, const Header &header) const;
    int nameColumn(const Header &header) const;

    SectionDraft &m_draft;
    HeaderIndex m_headers;
    BrokenRow m_lastRow;
    std::vector<Reading> m_lastHeader;
    int m_coveredBranch = -1;
    int m_countedBranch = -1;
    bool m_lacksHeader = false;
    bool m_hasSecondHeader = false;
};

} // namespace lsb
