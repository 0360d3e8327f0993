# From the project's root: docker build -f deploy/Dockerfile -t partners .
FROM python:3.11-slim

COPY pyproject.toml requirements.lock README.md LICENSE /source/
COPY src /source/src
RUN pip install --no-cache-dir --constraint /source/requirements.lock /source \
    && rm -r /source \
    && useradd --system --uid 10001 partners \
    && install -d -o partners -m 700 /data

USER partners
# With `container` set, invitations never use the container's own address.
ENV container=docker \
    PARTNERS_HOST=0.0.0.0 \
    PARTNERS_DATABASE=sqlite:////data/partners.db \
    PARTNERS_CACHE=/data/cache \
    PARTNERS_LOG_FORMAT=json
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
ENTRYPOINT ["partners"]
CMD ["serve"]
