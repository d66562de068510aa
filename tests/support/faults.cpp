#include "tests/support/faults.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <sys/ptrace.h>
#include <sys/syscall.h>
#include <sys/user.h>
#include <sys/wait.h>
#include <unistd.h>

namespace lsb {

namespace {

class TracedChild
{
public:
    explicit TracedChild(const std::function<bool()> &work) : id(::fork())
    {
        if (id == 0)
            ::_exit(::ptrace(PTRACE_TRACEME, 0, nullptr, nullptr) == 0 && ::raise(SIGSTOP) == 0 && work() ? 0 : 1);
        ::waitpid(id, &status, 0);
    }

    /// To where it next enters or leaves a system call. False once it has ended.
    bool advance()
    {
        if (WIFSTOPPED(status)) {
            ::ptrace(PTRACE_SYSCALL, id, nullptr, nullptr);
            ::waitpid(id, &status, 0);
        }
        return WIFSTOPPED(status);
    }

    /// Without these, it would not live to do anything. A sanitizer makes them at varying times.
    bool isInVitalCall() const
    {
#ifdef __x86_64__
        constexpr std::array vital{SYS_mmap,  SYS_munmap,         SYS_mprotect,    SYS_madvise,   SYS_brk,
                                   SYS_futex, SYS_rt_sigprocmask, SYS_sigaltstack, SYS_exit_group};
        user_regs_struct registers = {};
        ::ptrace(PTRACE_GETREGS, id, nullptr, &registers);
        return std::ranges::count(vital, int(registers.orig_rax)) > 0;
#else
        return false;
#endif
    }

    pid_t id;
    int status = 0;
};

} // namespace

bool killAtStop(int stop, const std::function<void()> &work)
{
    TracedChild child([&] {
        work();
        return true;
    });
    for (int passed = 0; passed <= stop; passed += int(!child.isInVitalCall())) {
        if (!child.advance())
            return false;
    }
    ::kill(child.id, SIGKILL);
    ::waitpid(child.id, &child.status, 0);
    return true;
}

#ifdef __x86_64__

bool canFailCalls()
{
    return true;
}

std::optional<bool> failAtCall(int call, bool staysFull, const std::function<bool()> &work)
{

    constexpr std::array needRoom{SYS_write, SYS_pwrite64, SYS_fsync, SYS_fdatasync, SYS_rename, SYS_mkdir};
    TracedChild child(work);
    int made = 0;
    while (child.advance()) {
        user_regs_struct registers = {};
        ::ptrace(PTRACE_GETREGS, child.id, nullptr, &registers);
        const int number = int(registers.orig_rax);
        const bool counts = !child.isInVitalCall();
        const bool fails =
            counts && (made == call || (made > call && staysFull && std::ranges::count(needRoom, number) > 0));
        made += int(counts);
        registers.orig_rax = -1;
        if (fails)
            ::ptrace(PTRACE_SETREGS, child.id, nullptr, &registers);
        if (!child.advance() || !fails)
            continue;
        ::ptrace(PTRACE_GETREGS, child.id, nullptr, &registers);
        registers.rax = -ENOSPC;
        ::ptrace(PTRACE_SETREGS, child.id, nullptr, &registers);
    }
    return made > call ? std::optional(WIFEXITED(child.status) && WEXITSTATUS(child.status) == 0) : std::nullopt;
}

#else

bool canFailCalls()
{
    return false;
}

std::optional<bool> failAtCall(int /*call*/, bool /*staysFull*/, const std::function<bool()> & /*work*/)
{
    return std::nullopt;
}

#endif

} // namespace lsb
