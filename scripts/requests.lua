-- A wrk script that sends the requests of a file in turn, one a line: METHOD PATH [BODY].
-- SERIAL in a body becomes a number that is never sent twice. PAUSE_MS, if set, is waited before each request,
-- and CLOSE gives each request a connection of its own. The last line printed is the result, as JSON.

local requests, sent = {}, 0

function init(args)
  local headers = { Connection = os.getenv("CLOSE") and "close", Host = wrk.headers.Host }
  for line in io.lines(args[1]) do
    local method, path, body = line:match("^(%S+) (%S+) ?(.*)$")
    local fixed = wrk.format(method, path, headers, body)
    requests[#requests + 1] = body:find("SERIAL")
        and function() return wrk.format(method, path, headers, (body:gsub("SERIAL", 1e12 + sent))) end
      or function() return fixed end
  end
end

function request()
  sent = sent + 1
  return requests[sent % #requests + 1]()
end

local pause = tonumber(os.getenv("PAUSE_MS") or "")
if pause then
  function delay() return pause end
end

function done(summary, latency)
  local errors = summary.errors
  print(string.format(
    '{"requests": %d, "per_second": %d, "p50_ms": %.2f, "p99_ms": %.2f, "max_ms": %.2f, "not_ok": %d, "lost": %d}',
    summary.requests, summary.requests / summary.duration * 1e6,
    latency:percentile(50) / 1e3, latency:percentile(99) / 1e3, latency.max / 1e3,
    errors.status, errors.connect + errors.read + errors.write + errors.timeout))
end
