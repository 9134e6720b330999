// This is Fair Tally's test harness. Your code is below it. The harness runs the test cases in
// order, and a timer enforces the time limits.
#define _CRT_NONSTDC_NO_WARNINGS
#define _CRT_SECURE_NO_WARNINGS
// LeetCode includes the whole standard library for you, so this file does too. GCC has a single
// header for that, and other compilers need the list below.
#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
#include <algorithm>
#include <any>
#include <array>
#include <atomic>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <charconv>
#include <chrono>
#include <climits>
#include <cmath>
#include <complex>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <forward_list>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <mutex>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <regex>
#include <set>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <string_view>
#include <thread>
#include <tuple>
#include <type_traits>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <variant>
#include <vector>
#if __cplusplus > 201703L || _MSVC_LANG > 201703L
#if __has_include(<bit>)
#include <bit>
#endif
#if __has_include(<numbers>)
#include <numbers>
#endif
#if __has_include(<ranges>)
#include <ranges>
#endif
#if __has_include(<span>)
#include <span>
#endif
#endif
#if __cplusplus > 202002L
#if __has_include(<expected>)
#include <expected>
#endif
#if __has_include(<format>)
#include <format>
#endif
#endif
#endif
#include <cassert>
#include <fcntl.h>
#ifdef _WIN32
#include <io.h>
#include <process.h>
// Sleep is declared by hand, because MinGW may lack std::thread, and the macros in <windows.h>
// could clash with names in your code.
extern "C" __declspec(dllimport) void __stdcall Sleep(unsigned long);
#else
#include <sys/time.h>
#include <unistd.h>
#endif

struct FairTally {
    static long solve(std::string& num);
    static std::vector<const char*> pieces();

    struct Case { std::string tally; bool expected; int place; };
    using Clock = std::chrono::steady_clock;
    static constexpr int TICK_MS = 20;
    static constexpr std::size_t MAX_CAUSE = 300, MAX_PRINTED = 2000;
#ifdef _WIN32
    static constexpr const char* NOWHERE = "NUL";
#else
    static constexpr const char* NOWHERE = "/dev/null";
#endif
    static inline std::string header, body;
    static inline Clock::time_point started;
    static inline std::vector<Case> cases;
    static inline std::vector<char> wrong;
    static inline int caseLimitMs, totalLimitMs, printedCases, count, out, prints[2];
    static inline volatile std::sig_atomic_t finished = 0, hasWrongAnswer = 0, isOver = 0;
    static inline const char* stackTop;

    // Reads the test data. Its first word starts the result line that this program prints, and the
    // next three are limits. Then each case has three words: its tally, its expected answer, and
    // its index in the order that the result line uses.
    static void load() {
        std::stringstream words;
        for (const char* piece : pieces()) words << piece;
        words >> header >> caseLimitMs >> totalLimitMs >> printedCases;
        for (Case next{}; words >> next.tally >> next.expected >> next.place;) cases.push_back(next);
        count = int(cases.size());
        wrong.resize(count);
        // Allocate `body`, the buffer for the result line, in advance. A signal handler may be what
        // fills it, and allocating memory in a signal handler is unsafe.
        body.reserve(3 * count);
    }

    static void tick(int) {
        static int total, quiet, seen;
        total += TICK_MS;
        quiet = seen == finished ? quiet + TICK_MS : 0;
        seen = finished;
        if (quiet > caseLimitMs) finish("stuck", "");
        if (total > totalLimitMs) finish("slow", "");
    }

    static void watch() {
        std::atexit([] { finish("error", "it exited before it returned an answer"); });
        std::signal(SIGABRT, [](int) { finish("error", "it aborted (SIGABRT). Did an assert fail?"); });
        std::signal(SIGFPE, [](int) { finish("error", "a division by zero (SIGFPE)"); });
        std::signal(SIGILL, [](int) { finish("error", "an illegal instruction (SIGILL)"); });
#ifdef _WIN32
        std::signal(SIGSEGV, [](int) { finish("error", "a bad index or pointer (SIGSEGV)"); });
        _beginthread([](void*) { for (;; tick(0)) Sleep(TICK_MS); }, 0, nullptr);
#else
        std::signal(SIGTRAP, [](int) { finish("error", "a trap (SIGTRAP)"); });
        // The signal handlers get their own stack, so that they can still run after a stack
        // overflow.
        static char spare[1 << 17];
        stack_t stack{};
        stack.ss_sp = spare;
        stack.ss_size = sizeof spare;
        sigaltstack(&stack, nullptr);
        struct sigaction action{};
        action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESTART;
        action.sa_sigaction = [](int signal, siginfo_t* info, void*) {
            if (signal == SIGALRM) return tick(0);
            // A fault within 128 MB below the top of the stack counts as a stack overflow.
            auto depth = std::uintptr_t(stackTop) - std::uintptr_t(info->si_addr);
            if (depth < (1 << 27)) finish("stack", "stack overflow");
            finish("error", signal == SIGBUS ? "a bad index or pointer (SIGBUS)" : "a bad index or pointer (SIGSEGV)");
        };
        for (int signal : {SIGALRM, SIGSEGV, SIGBUS}) sigaction(signal, &action, nullptr);
        itimerval timer{{0, 1000 * TICK_MS}, {0, 1000 * TICK_MS}};
        setitimer(ITIMER_REAL, &timer, nullptr);
#endif
    }

    // Redirects stdout and stderr into a pipe, and keeps the original stdout as `out`. `showPrints`
    // copies only the first `MAX_PRINTED` bytes from the pipe to `out`, so your code's output can't
    // flood the terminal.
    static void catchPrints() {
        out = dup(1);
#ifdef _WIN32
        if (_pipe(prints, 1 << 16, _O_TEXT) != 0) return;
        _beginthread([](void*) { showPrints(); }, 0, nullptr);
#else
        if (pipe(prints) != 0) return;
        for (int end : prints) fcntl(end, F_SETFL, O_NONBLOCK);
#endif
        for (int stream : {1, 2}) dup2(prints[1], stream);
    }

    static void showPrints() {
        char text[MAX_PRINTED];
        std::size_t room = MAX_PRINTED;
        for (long got; (got = read(prints[0], text, sizeof text)) > 0;) {
            std::string_view shown = std::string_view(text, got).substr(0, room);
            say({shown});
            room -= shown.size();
        }
    }

    static void tryCases() {
        started = Clock::now();
        for (int index = 0; index < count; index++) {
            finished = index;
            if (index == printedCases) silence();
            Case& next = cases[index];
            std::string num = next.tally;
            long value = solve(num);
            if (value != 0 && value != 1) finish("returned", "it returned a number, not a boolean");
            if (bool(value) == next.expected) continue;
            wrong[next.place] = true;
            hasWrongAnswer = 1;
        }
        finished = count;
    }

    static void silence() {
        for (std::ostream* stream : {&std::cout, &std::cerr, &std::clog}) stream->setstate(std::ios::badbit);
        for (std::FILE* file : {stdout, stderr}) {
            if (std::freopen(NOWHERE, "w", file)) std::setvbuf(file, nullptr, _IOFBF, 1 << 16);
        }
    }

    static void say(std::initializer_list<std::string_view> texts) {
        for (std::string_view text : texts) {
            for (long sent; !text.empty() && (sent = write(out, text.data(), unsigned(text.size()))) > 0;) text.remove_prefix(sent);
        }
    }

    static const char* decimal(long long number) {
        static char text[24];
        std::snprintf(text, sizeof text, "%lld", number);
        return text;
    }

    // Prints the result and exits. `cause` describes a crash, and is empty if there was none.
    static void finish(const char* ending, std::string_view cause) {
        if (isOver) return;
        isOver = 1;
        int done = finished;
        bool isAccepted = done == count && !hasWrongAnswer;
#ifdef _WIN32
        Sleep(TICK_MS); // This gives the printing thread time to finish.
#else
        showPrints();
#endif
        say({"\n", isAccepted ? "Accepted." : hasWrongAnswer ? "Wrong answer." : ""});
        if (done < count) {
            say({hasWrongAnswer ? " " : "", cause.empty() ? "Too slow." : "Runtime error: ", cause.substr(0, MAX_CAUSE)});
        }
        say({"\nPaste all of this output into Fair Tally:\n"});
        sayResultLine(ending, done);
        std::_Exit(isAccepted ? 0 : 1);
    }

    static void sayResultLine(const char* ending, int done) {
        long long ms = (Clock::now() - started) / std::chrono::milliseconds(1);
        body.append(header).append(".").append(ending).append(".0.").append(decimal(done)).append(".");
        body.append(decimal(ms)).append(".");
        // Run-length encode `wrong`. "7,2,5" means 7 correct answers, 2 wrong, and then 5 correct.
        bool isWrongRun = false;
        int run = 0;
        for (bool isWrong : wrong) {
            if (isWrong != isWrongRun) {
                body.append(decimal(run)).append(",");
                isWrongRun = isWrong;
                run = 0;
            }
            run++;
        }
        body.append(decimal(run));
        long long sum = 0;
        for (char next : body) sum = (sum * 31 + next) % 1'000'003;
        say({"fair-tally[", body, ".", decimal(sum), "]\n"});
    }
};

int main() {
    char top;
    FairTally::stackTop = &top;
    FairTally::catchPrints();
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    std::cout << std::unitbuf;
    if (!std::freopen(FairTally::NOWHERE, "r", stdin)) std::cin.setstate(std::ios::eofbit);
    FairTally::load();
    FairTally::watch();
    try {
        FairTally::tryCases();
    } catch (const std::bad_alloc&) {
        FairTally::finish("memory", "out of memory");
    } catch (const std::out_of_range& error) {
        FairTally::finish("error", std::string("it threw out_of_range: ") + error.what());
    } catch (const std::invalid_argument& error) {
        FairTally::finish("error", std::string("it threw invalid_argument: ") + error.what());
    } catch (const std::exception& error) {
        FairTally::finish("error", std::string("it threw an exception: ") + error.what());
    } catch (...) {
        FairTally::finish("error", "it threw a value that is not a std::exception");
    }
    FairTally::finish("done", "");
    // `finish` exits, unless another thread called it first. On Windows the timer's thread may have
    // done so, and may still be printing the result. Wait until that thread ends the process.
    while (FairTally::isOver) {}
}

// As on LeetCode, your code can leave out `std::`, and a missing `return` is an error.
using namespace std;
#pragma GCC diagnostic error "-Wreturn-type"

// `using std::name;` finds a name in this namespace only if `std` itself doesn't have that name.
namespace not_in_std {}
namespace std { using namespace not_in_std; }
