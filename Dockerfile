FROM debian:trixie-slim AS build
RUN apt-get update && apt-get install -y --no-install-recommends python3-venv npm
COPY . /source
RUN python3 -m venv /opt/stacko \
    && /opt/stacko/bin/pip install --no-cache-dir "/source[host]" \
    && /opt/stacko/bin/pip uninstall -y pip

FROM debian:trixie-slim
RUN apt-get update && apt-get install -y --no-install-recommends python3 tini \
    && rm -rf /var/lib/apt/lists/* /var/cache/apt/* \
    && useradd --uid 1000 stacko \
    && install -d -o stacko -g stacko -m 700 /data
COPY --from=build /opt/stacko /opt/stacko
ENV PATH=/opt/stacko/bin:/usr/bin:/bin STACKO_CONTAINER=true STACKO_BROWSER=false STACKO_DATA=/data
USER 1000:1000
VOLUME /data
EXPOSE 8745
HEALTHCHECK --start-period=20s CMD ["python3", "-c", "import http.client, os; c = http.client.HTTPConnection('127.0.0.1', int(os.getenv('STACKO_PORT', 8745))); c.request('GET', '/healthz'); assert c.getresponse().status == 200"]
ENTRYPOINT ["tini", "--", "stacko"]
CMD ["serve"]
