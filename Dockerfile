# Any Debian 12 image with Python 3.11 to 3.13 and venv will do.
ARG BASE=python:3.11-slim-bookworm
# A Piper voice. If it cannot be fetched the build goes on, and the eSpeak NG inside Piper speaks Spanish.
ARG SPANISH_VOICE=es_MX-ald-medium

FROM ${BASE} AS build
ARG SPANISH_VOICE
# For building behind a proxy or a mirror. None of these reaches the final image.
ARG PIP_CERT=/etc/ssl/certs/ca-certificates.crt
ARG SSL_CERT_FILE=/etc/ssl/certs/ca-certificates.crt
ARG HF_HUB_DISABLE_XET=0
ARG HF_HUB_DOWNLOAD_TIMEOUT=60
ARG HF_HUB_ETAG_TIMEOUT=60
RUN python3 -m venv /tools && /tools/bin/pip install --no-cache-dir uv && python3 -m venv --without-pip /app
WORKDIR /source
COPY . .
# The lock only constrains here, so that the test tools in it stay out of the image.
RUN /tools/bin/uv pip install --no-cache --compile-bytecode --python /app/bin/python \
        --constraint requirements.lock --build-constraint requirements.lock ".[local,postgres]" \
    && FRONTDESK_CACHE=/app/cache FRONTDESK_PIPER_VOICES="${SPANISH_VOICE}" /app/bin/frontdesk download --language es \
    && cp -r /source /app/files && (cd /app/files && rm -rf agents tools frontdesk worker.py) \
    && chmod -R a+rX /app

FROM ${BASE}
ARG SPANISH_VOICE
RUN useradd --uid 10001 --home-dir /data --create-home frontdesk && install -d -o 10001 -m 700 /data/spool
COPY --from=build /app /app
ENV PATH=/app/bin:/usr/local/bin:/usr/bin:/bin \
    FRONTDESK_CACHE=/app/cache \
    FRONTDESK_PIPER_VOICES=${SPANISH_VOICE} \
    FRONTDESK_FILES=/app/files \
    FRONTDESK_SPOOL=/data/spool \
    FRONTDESK_DATABASE_URL=sqlite:////data/frontdesk.db
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8081
HEALTHCHECK --interval=15s --timeout=5s --start-period=60s \
    CMD ["python", "-c", "import os, urllib.request as u; u.urlopen('http://127.0.0.1:' + os.getenv('FRONTDESK_HEALTH_PORT', '8081'), timeout=4)"]
ENTRYPOINT ["frontdesk"]
CMD ["start"]
